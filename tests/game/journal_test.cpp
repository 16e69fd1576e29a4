#include "game/ghosts/journal.hpp"
#include "game/glimmer.hpp"
#include "history/stride.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace waka::game {
namespace {

Notes fresh_notes(const history::Timeline& timeline) {
  Journal journal(test::glimmer_profile());
  journal.follow(timeline);
  return journal.notes();
}

bool has_junction(const Notes& notes) {
  return notes[0].decision && notes[0].junction;
}

} // namespace

TEST_CASE("a journal shows after a rewind what it showed the first time") {
  history::Timeline timeline(test::glimmer_machine());
  Journal journal(test::glimmer_profile());
  std::vector<std::pair<Tick, Notes>> seen;
  for (int piece = 0; piece < 900; ++piece) {
    timeline.set_controls(test::wander(timeline.state()));
    timeline.run_until(timeline.now() + 77'777);
    journal.follow(timeline);
    seen.emplace_back(timeline.now(), journal.notes());
  }
  CHECK(std::ranges::count_if(seen, has_junction, &std::pair<Tick, Notes>::second) > 300);

  test::Random random(1);
  for (int jump = 0; jump < 60; ++jump) {
    const auto& [time, notes] = seen[random.below(seen.size())];
    timeline.seek(time);
    journal.follow(timeline);
    REQUIRE(journal.notes() == notes);
    REQUIRE((journal.events().empty() || journal.events().back().time <= time));
  }
}

TEST_CASE("a decision is in the journal from its own instruction on") {
  history::Timeline timeline(test::glimmer_machine());
  test::wander_for(timeline, 400);
  Journal journal(test::glimmer_profile());
  journal.follow(timeline);
  const GhostEvent last =
      *std::find_if(journal.events().rbegin(), journal.events().rend(),
                    [](const GhostEvent& event) { return event.as<Decision>(); });

  timeline.seek(last.time);
  journal.follow(timeline);
  CHECK(journal.events().back() == last);
  CHECK(journal.profile().symbols.label_at(timeline.state().cpu.registers.pc).ends_with("_done"));

  timeline.seek(last.time - 20);
  journal.follow(timeline);
  CHECK(journal.events().back().time < last.time);
}

TEST_CASE("a journal forgets a future that was played differently") {
  history::Timeline timeline(test::glimmer_machine());
  Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 800);
  journal.follow(timeline);
  const Notes first = journal.notes();

  timeline.seek(history::frames_before(timeline.now(), 400));
  timeline.set_controls(board::control::right);
  timeline.run_until(board::end_of_frame(800));
  journal.follow(timeline);
  CHECK(journal.notes() != first);
  CHECK(journal.notes() == fresh_notes(timeline));
}

TEST_CASE("straight after a state is loaded, the targets are those of the next decisions") {
  board::Machine machine = test::glimmer_machine();
  test::wander_for(machine, 450);
  history::Timeline timeline(test::glimmer_machine());
  Journal journal(test::glimmer_profile());
  test::wander_for(timeline, 700);
  journal.follow(timeline);

  timeline.start_from({machine});
  journal.follow(timeline);
  CHECK(journal.events().empty());
  CHECK(timeline.state() == machine.state());
  const std::optional<Decision> foreseen = journal.notes()[0].decision;
  REQUIRE(foreseen);

  timeline.run_until(timeline.now() + board::end_of_frame(60));
  journal.follow(timeline);
  const auto next = std::ranges::find_if(journal.events(), [](const GhostEvent& event) {
    return Trigger{Trigger::Kind::Decision, 0}.matches(event);
  });
  REQUIRE(next != journal.events().end());
  CHECK(*next->as<Decision>() == *foreseen);
}

} // namespace waka::game
