#include "game/ghosts/explain.hpp"
#include "game/ghosts/observer.hpp"
#include "game/glimmer.hpp"
#include "game/original.hpp"
#include "game/state/route.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

namespace waka::game {
namespace {

/// Runs the recorded state from one NOP before the end of its choice.
std::vector<GhostEvent> observe_exit(board::State state) {
  static board::Machine machine(test::stand_in_for_original(), board::no_outputs);
  --state.cpu.registers.pc;
  machine.restore(state);
  std::vector<GhostEvent> seen;
  Observer(test::original(), state)
      .run_until(machine, state.now() + 8, [&](const GhostEvent& event) { seen.push_back(event); });
  return seen;
}

test::Truth truth_of(const Decision& decision) {
  const auto place = [](Tile tile) { return test::Truth::Place{tile.column, tile.row}; };
  return {test::original().ghosts[decision.ghost].name,
          std::string(name_of(decision.reason)),
          decision.target ? std::optional{place(*decision.target)} : std::nullopt,
          place(decision.origin),
          std::string(name_of(decision.heading)),
          std::string(name_of(decision.chosen))};
}

bool is_tagged(const test::RecordedDecision& record, std::string_view tag) {
  return std::ranges::find(record.tags, tag) != record.tags.end();
}

bool any_exit(const Decision& decision, Verdict verdict) {
  return std::ranges::find(decision.exits, verdict, &Exit::verdict) != decision.exits.end();
}

template <class Kind> std::vector<GhostEvent> timeline_events() {
  Observer observer(test::original(), {});
  std::vector<GhostEvent> events;
  for (const test::RecordedFrame& frame : test::recorded_timeline()) {
    std::ranges::copy_if(observer.look(frame.state), std::back_inserter(events),
                         [](const GhostEvent& event) { return event.as<Kind>() != nullptr; });
  }
  return events;
}

std::vector<u64> frames_of(const std::vector<GhostEvent>& events) {
  std::vector<u64> frames(events.size());
  std::ranges::transform(events, frames.begin(), &GhostEvent::frame);
  return frames;
}

} // namespace

TEST_CASE("all the original's recorded decisions are reproduced") {
  if (test::recorded_decisions().empty()) {
    SKIP(test::no_recordings);
  }
  REQUIRE(test::recorded_decisions().size() == 3000);
  for (const test::RecordedDecision& record : test::recorded_decisions()) {
    CAPTURE(record.frame, record.truth.ghost);
    const std::vector<GhostEvent> events = observe_exit(record.exit);
    REQUIRE(events.size() == 1);
    const auto& decision = std::get<Decision>(events[0].what);
    REQUIRE(events[0].frame == record.frame);
    REQUIRE(truth_of(decision) == record.truth);
    REQUIRE(decision.offers_choice() == is_tagged(record, "junction"));
    REQUIRE(decision.has_facing_up_bug() == is_tagged(record, "up_bug"));
    REQUIRE(any_exit(decision, Verdict::Tie) == is_tagged(record, "tie"));
    const std::set<std::string> explained{"chase", "clyde_near", "elroy_scatter"};
    REQUIRE(decision.aiming.has_value() == explained.contains(record.truth.mode));
    if (decision.target) {
      const Maze maze(test::original(), record.exit);
      REQUIRE(nearest_exit(maze, decision.origin, decision.heading, *decision.target) ==
              decision.chosen);
    }
  }
}

TEST_CASE("choices for the demo's player, and on the title page, are not the ghosts'") {
  if (test::recorded_decisions().empty()) {
    SKIP(test::no_recordings);
  }
  board::State for_player = test::recorded_decisions()[0].exit;
  for_player.work_ram[0x3BC] = 0xF7;
  for_player.work_ram[0x3BD] = 0x28;
  CHECK(observe_exit(for_player).empty());

  board::State on_title = test::recorded_decisions()[0].exit;
  on_title.work_ram[0x204] = 0;
  CHECK(observe_exit(on_title).empty());
}

TEST_CASE("the events of the original's timeline are found") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  CHECK(frames_of(timeline_events<RoundStart>()) == std::vector<u64>{679, 2803, 4555});
  const std::vector<GhostEvent> changes = timeline_events<ModeChange>();
  CHECK(frames_of(changes) ==
        std::vector<u64>{1098, 1133, 1607, 1742, 2278, 3051, 3525, 3697, 4975});
  CHECK(explain(test::original(), changes[0]) == "The phase changes from scatter to chase.");
  CHECK(explain(test::original(), changes[2]) == "Fright ends, and the chase phase goes on.");
}

TEST_CASE("a reversal is seen whenever the original obeys its flag, and only then") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  std::set<std::pair<u64, std::size_t>> seen;
  for (const GhostEvent& event : timeline_events<Reversal>()) {
    seen.insert({event.frame, *event.ghost()});
  }
  const std::set<u64> orders{1098, 1133, 1742, 3051, 3697, 4975};
  std::set<std::pair<u64, std::size_t>> obeyed;
  for (u64 frame = 680; frame < 5308; ++frame) {
    const Reading before = read_game(test::original(), test::state_at(frame - 1));
    const Reading after = read_game(test::original(), test::state_at(frame));
    for (std::size_t ghost = 0; after.in_play() && ghost < max_ghosts; ++ghost) {
      if ((before.ghosts()[ghost].reversal_pending || orders.contains(frame)) &&
          !after.ghosts()[ghost].reversal_pending) {
        obeyed.insert({frame, ghost});
      }
    }
  }
  CHECK(seen.size() > 15);
  CHECK(seen == obeyed);
}

TEST_CASE("upward turns are barred at the original's four tiles, where it makes no choice") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  std::set<test::Truth::Place> places;
  for (const GhostEvent& event : timeline_events<BarredTurn>()) {
    places.insert({event.junction()->origin.column, event.junction()->origin.row});
    for (const test::Truth& truth : test::recorded_timeline()[event.frame - 1].decisions) {
      CHECK(truth.ghost != test::original().ghosts[*event.ghost()].name);
    }
  }
  CHECK(places == std::set<test::Truth::Place>{{12, 14}, {15, 14}, {12, 26}, {15, 26}});
}

TEST_CASE("observing the bundled game changes nothing, and finds each kind of event") {
  board::Machine plain = test::glimmer_machine();
  board::Machine watched = plain;
  const Profile& profile = *test::glimmer_profile();
  Observer observer(profile, watched.state());
  std::map<std::string_view, int> matches;
  for (int frame = 0; frame < 12000; ++frame) {
    watched.set_controls(test::wander(watched.state()));
    observer.run_frame(watched, [&](const GhostEvent& event) {
      for (const std::string_view name : trigger_names) {
        matches[name] += parse_trigger(profile, name, "Hoot").matches(event) ? 1 : 0;
      }
      if (const auto* decision = event.as<Decision>(); decision && decision->target) {
        REQUIRE_FALSE(any_exit(*decision, Verdict::Passed));
        REQUIRE((decision->aiming || decision->reason != Reason::Chase));
      }
    });
  }
  test::wander_for(plain, 12000);
  CHECK(plain.state() == watched.state());
  for (const auto& [name, count] : matches) {
    CAPTURE(name);
    CHECK(count > 0);
  }
  CHECK(matches["decision"] > matches["junction"]);
}

TEST_CASE("a wrong event or ghost to break on lists the right ones") {
  const Profile& profile = *test::glimmer_profile();
  CHECK_THROWS_WITH(parse_trigger(profile, "turn", ""), test::contains("reversal or up-bug"));
  CHECK_THROWS_WITH(parse_trigger(profile, "mode", "inky"), test::contains("silk or croak"));
}

} // namespace waka::game
