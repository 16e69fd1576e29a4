#include "game/ghosts/explain.hpp"
#include "game/ghosts/journal.hpp"
#include "game/glimmer.hpp"
#include "game/original.hpp"
#include "history/stride.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::game {

TEST_CASE("the catcher is the one that the program found, by turns that it really took") {
  const Profile& profile = *test::glimmer_profile();
  history::Timeline timeline(test::glimmer_machine());
  Journal journal(test::glimmer_profile());
  board::AddressSet stops;
  stops.set(*profile.symbols.find("player_caught"));
  std::array<std::set<std::pair<int, int>>, max_ghosts> visited;
  std::set<std::size_t> catchers;
  while (timeline.state().frame() < 9000) {
    const Tick end = board::end_of_frame(timeline.state().frame());
    timeline.set_controls(test::wander(timeline.state()));
    timeline.run_until(end, stops);
    const z80::Registers registers = timeline.state().cpu.registers;
    timeline.run_until(end);
    const Reading game = read_game(profile, timeline.state());
    for (std::size_t index = 0; index < max_ghosts; ++index) {
      visited[index].insert({game.ghosts()[index].tile.column, game.ghosts()[index].tile.row});
    }
    if (registers.pc != *profile.symbols.find("player_caught")) {
      continue;
    }
    const std::size_t catcher = registers.ix - *profile.symbols.find("hunter_bytes");
    journal.follow(timeline);
    const Capture capture = journal.capture().value();
    REQUIRE(capture.catcher() == catcher);
    CHECK_THAT(explain(profile, journal.events().back()),
               test::contains("caught by " + title_of(profile, catcher)));
    CHECK(std::ranges::is_sorted(capture.turns, {}, &GhostEvent::time));
    CHECK_FALSE(capture.turns.empty());
    for (const GhostEvent& turn : capture.turns) {
      CHECK(turn.ghost() == catcher);
      CHECK((!turn.junction() || turn.junction()->origin != game.ghosts()[catcher].look_ahead));
    }
    for (const Tile tile : capture.route) {
      CHECK(visited[catcher].contains({wrapped(tile).column, tile.row}));
    }
    visited = {};
    catchers.insert(catcher);
  }
  CHECK(catchers.size() > 1);
}

TEST_CASE("a capture is the same after any jump, and is gone before it") {
  history::Timeline timeline(test::glimmer_machine());
  Journal journal(test::glimmer_profile());
  for (int frame = 0; frame < 3000 && !journal.capture(); ++frame) {
    test::wander_for(timeline, 1);
    journal.follow(timeline);
  }
  const Capture capture = journal.capture().value();
  const Notes notes = journal.notes();
  CHECK(notes[*capture.catcher()].decision);
  test::wander_for(timeline, 1500);
  journal.follow(timeline);

  for (const Tick later : {board::end_of_frame(70), Tick{0}, Tick{99'999}}) {
    timeline.seek(capture.time + later);
    Journal fresh(test::glimmer_profile());
    for (Journal* each : {&journal, &fresh}) {
      each->follow(timeline);
      CHECK(each->capture() == capture);
      CHECK(each->notes() == notes);
    }
  }
  timeline.seek(history::frames_before(capture.time, 2));
  journal.follow(timeline);
  CHECK_FALSE(journal.capture());
}

TEST_CASE("the original's catcher is on the player's tile") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  Profile by_tile = test::original();
  by_tile.player.caught_by = {};
  for (const auto& [frame, name] : {std::pair{2460, "Blinky"}, {4215, "Clyde"}, {5308, "Inky"}}) {
    const Caught caught = read_caught(test::original(), test::state_at(frame));
    CHECK(catchers_of(test::original(), caught) == name);
    CHECK(caught == read_caught(by_tile, test::state_at(frame)));
  }
}

TEST_CASE("nobody is blamed for a death with no ghost near") {
  board::Machine machine = test::glimmer_machine();
  test::wander_for(machine, 250);
  const Caught caught = read_caught(*test::glimmer_profile(), machine.state());
  CHECK_THAT(explain(*test::glimmer_profile(), {0, 0, caught}), test::contains("no ghost"));
}

} // namespace waka::game
