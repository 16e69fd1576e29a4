#include "game/ghosts/observer.hpp"
#include "game/ghosts/scoreboard.hpp"
#include "game/original.hpp"
#include "game/state/maze.hpp"
#include "support/catch.hpp"

namespace waka::game {
namespace {

/// Scores the timeline, with `tamper` let loose on each frame's RAM.
Scores score_timeline(const auto& tamper) {
  Observer observer(test::original(), {});
  Scoreboard scoreboard(test::original());
  for (const test::RecordedFrame& frame : test::recorded_timeline()) {
    board::State state = frame.state;
    tamper(state);
    for (const GhostEvent& event : observer.look(state)) {
      scoreboard.note(event, state);
    }
    scoreboard.end_frame(state);
  }
  return scoreboard.scores();
}

bool always(Tally tally) {
  return tally.total > 0 && tally.hits == tally.total;
}

bool never(Tally tally) {
  return tally.total > 0 && tally.hits == 0;
}

} // namespace

TEST_CASE("the original's timeline passes the checks of reversal, timer and generator") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const Scores scores = score_timeline([](board::State&) {});
  CHECK(always(scores.phase_reversals));
  CHECK(always(scores.energizer_reversals));
  CHECK(never(scores.fright_end_reversals));
  CHECK(always(scores.timer_paused));
  CHECK(always(scores.timer_running));
  CHECK(scores.generator_restarts == Tally{2, 2});
}

TEST_CASE("the checks fail a program that breaks those rules") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const Profile& profile = test::original();
  const Scores scores = score_timeline([&](board::State& state) {
    const auto set = [&](Variable variable, u64 value) {
      state.work_ram[variable.address - board::work_ram_start] = static_cast<u8>(value);
    };
    set(profile.phases.timer, 2 * state.frame());
    set(profile.game.random, state.frame());
    for (const Profile::Ghost& ghost : profile.ghosts) {
      set(ghost.direction, 0);
    }
  });
  CHECK(never(scores.phase_reversals));
  CHECK(never(scores.energizer_reversals));
  CHECK(never(scores.timer_paused));
  CHECK(never(scores.timer_running));
  CHECK(never(scores.generator_restarts));
}

TEST_CASE("on the original's timeline, greedy beats a shortest path, which beats scent") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const auto direction = [](const std::string& name) {
    return *std::ranges::find(tie_order, name, [](Direction way) { return name_of(way); });
  };
  Scoreboard scoreboard(test::original());
  for (const test::RecordedFrame& frame : test::recorded_timeline()) {
    for (const test::Truth& truth : frame.decisions) {
      Decision decision{{{truth.origin.first, truth.origin.second},
                         direction(truth.heading),
                         direction(truth.chosen)}};
      if (truth.target) {
        decision.target = Tile{truth.target->first, truth.target->second};
      }
      for (const Direction way : tie_order) {
        if (way != opposite(decision.heading) &&
            Maze(test::original(), frame.state).is_open(ahead(decision.origin, way))) {
          decision.exits[index_of(way)].verdict = Verdict::Passed;
        }
      }
      scoreboard.note({0, frame.frame, decision}, frame.state);
    }
    scoreboard.end_frame(frame.state);
  }
  const Scores& scores = scoreboard.scores();
  const auto percent = [&](auto hits) {
    return 100 * static_cast<double>(hits) / static_cast<double>(scores.greedy.total);
  };
  // Against what was measured, by other code, over 7,529 junctions of other games. With
  // the 172 here, 6 points is about two standard errors.
  CAPTURE(scores.greedy.total);
  CHECK(always(scores.greedy));
  CHECK(std::abs(percent(scores.shortest_path.hits) - 84.1) < 6);
  CHECK(std::abs(percent(scores.scent.hits) - 55.1) < 6);
  CHECK(std::abs(percent(scores.chance) - 45.8) < 6);
}

} // namespace waka::game
