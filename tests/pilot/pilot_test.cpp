// Whole games of the bundled program.
#include "game/profile/dip_switches.hpp"
#include "pilot/flight.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::test {
namespace {

using pilot::Method;

board::Switches with_switch(std::string_view setting) {
  board::Switches switches;
  game::set_switch(switches, glimmer_profile()->switches, setting);
  return switches;
}

TEST_CASE("rays clears level 1 on at least half of 20 seeds, with the stick alone") {
  int cleared = 0;
  std::set<u64> lengths;
  for (u64 seed = 1; seed <= 20; ++seed) {
    Flight flight({.seed = seed});
    cleared += flight.reaches(2) ? 1 : 0;
    lengths.insert(flight.machine.state().frame());
    CHECK(flight.used == board::control::stick);
  }
  CHECK(cleared >= 10);
  CHECK(lengths.size() >= 15); // The seeds are different games.
}

TEST_CASE("a seed always plays the same game") {
  const Method method = GENERATE(Method::Rays, Method::Search);
  const auto play = [&](u64 seed) {
    Flight flight({.method = method, .seed = seed});
    flight.run_until([&] { return flight.status().dots_eaten >= 100; });
    return flight.machine.state();
  };
  const board::State first = play(1);
  CHECK(play(1) == first);
  CHECK_FALSE(play(2) == first);
}

TEST_CASE("a pilot pays what the switches ask, and no more") {
  const auto [dsw, coins] = GENERATE(table<u8, u64>({{0xC8, 0}, {0xC9, 1}, {0xCB, 2}}));
  const Flight flight({.switches = {.dsw = dsw}});
  CHECK(flight.status().mode == game::Mode::Game);
  CHECK(flight.machine.state().coins_counted == coins);
}

TEST_CASE("rays also outruns the scent hunters") {
  Flight flight({.switches = with_switch("hunters=scent")});
  CHECK(flight.reaches(2));
}

TEST_CASE("a pilot takes the far stick for the second player at a cocktail table") {
  Flight flight({.switches = with_switch("cabinet=cocktail")});
  flight.machine.poke(glimmer_symbol("two_players"), 1);
  flight.machine.poke(glimmer_symbol("waiting_lives"), 3);
  while (flight.status().turn == 0) {
    flight.machine.run_frame();
  }
  flight.run_until([&] { return flight.status().dots_eaten >= 60; });
  CHECK(flight.status().turn == 1);
  CHECK(flight.used == board::control::stick2);
}

TEST_CASE("after game over, a pilot starts another game") {
  Flight flight({.first_level = 21, .switches = with_switch("lives=1")});
  REQUIRE_FALSE(flight.reaches(256));
  CHECK(flight.status().stage == game::Stage::GameOver);
  flight.run_until([&] { return flight.status().level == 1 && flight.status().dots_eaten == 10; });
  CHECK(flight.status().mode == game::Mode::Game);
  CHECK(flight.machine.state().coins_counted == 2);
}

} // namespace
} // namespace waka::test
