#include "pilot/flight.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <utility>

namespace waka::test {
namespace {

constexpr pilot::Method search = pilot::Method::Search;

void patch(board::Chips& chips, u16 address, const Code& code) {
  std::ranges::copy(code.bytes(), chips.program.begin() + address);
}

/// The bundled game with an intermission after each level: 1,536 frames, which is further than the
/// scout looks, in which the player and a hunter share a tile that is not in the maze.
board::Chips with_intermissions() {
  constexpr u8 call = 0xCD;
  constexpr u8 load_b = 0x06;
  constexpr u16 free_rom = 0x3F00;
  Code scene;
  scene.add(0x21, 0).add(0x22, glimmer_symbol("player_tile")); // LD HL,0 and LD (nn),HL
  scene.add(0x22, glimmer_symbol("hunter_tile"));
  for (int part = 0; part < 6; ++part) {
    scene.add({load_b, 0}).add(call, glimmer_symbol("wait_frames"));
  }
  scene.add({0xC9});
  board::Chips chips = bundled_chips("glimmer");
  patch(chips, free_rom, scene);
  patch(chips, glimmer_symbol("sweep_dawn"), Code().add(0xC3, free_rom));
  return chips;
}

/// The bundled game with other speeds on level 1, in 64ths of a pixel a frame, and no fright.
board::Chips with_speeds(u8 player, u8 hunters) {
  board::Chips chips = bundled_chips("glimmer");
  const auto rule = [&](std::string_view name) -> u8& {
    return chips.program.at(glimmer_symbol("level_rules") + glimmer_symbol(name) -
                            glimmer_symbol("rules"));
  };
  rule("player_speed") = player;
  rule("hunter_speed") = hunters;
  std::fill_n(&rule("fright_duration"), 2, 0);
  return chips;
}

TEST_CASE("search backtracks out of every death on the hardest levels, which have no fright") {
  Flight flight({.method = search, .first_level = 21});
  CHECK(flight.reaches(24));
  CHECK(flight.deaths == 0);
  CHECK(flight.pilot.search()->tally().backtracks > 0);
  CHECK(flight.used == board::control::stick);
}

TEST_CASE("search sits through long intermissions") {
  Flight flight({.method = search, .first_level = 19, .chips = with_intermissions()});
  flight.run_until([&] { return !flight.status().in_play(); });
  const u64 cleared = flight.machine.state().frame();
  flight.used = 0;
  REQUIRE(flight.reaches(20));
  CHECK(flight.machine.state().frame() - cleared > 1536);
  CHECK(flight.used == 0);
  CHECK(flight.reaches(21));
  CHECK(flight.deaths == 0);
}

TEST_CASE("search copes with speeds that no level of the bundled game has") {
  const auto [player, hunters] = GENERATE(table<u8, u8>({{28, 26}, {64, 80}, {128, 128}}));
  CAPTURE(player, hunters);
  Flight flight({.method = search, .chips = with_speeds(player, hunters)});
  CHECK(flight.reaches(2));
  CHECK(flight.deaths == 0);
}

TEST_CASE("search needs no more of a profile than the count of lives to notice a death") {
  game::Profile profile = *glimmer_profile();
  profile.when.dying = {};
  Flight flight({.method = search,
                 .first_level = 21,
                 .profile = std::make_shared<const game::Profile>(profile)});
  CHECK(flight.reaches(22));
  CHECK(flight.deaths == 0);
  CHECK(flight.pilot.search()->tally().backtracks > 0);
}

TEST_CASE("live, search keeps to its budget in every frame, and still clears a hard level") {
  Flight flight({.method = search, .pace = pilot::Pace::Live, .first_level = 21});
  const auto& tally = flight.pilot.search()->tally();
  u64 most = 0;
  u64 before = tally.frames;
  flight.run_until([&] {
    most = std::max(most, tally.frames - std::exchange(before, tally.frames));
    return flight.status().level == 22 || flight.deaths > 0;
  });
  CHECK(flight.deaths == 0);
  CHECK(most >= 100);
  CHECK(most <= 100 + 2 * 16); // The last two legs may overrun.
}

TEST_CASE("search plans afresh when the machine is not where it expected") {
  Flight flight({.method = search, .pace = pilot::Pace::Live, .first_level = 21});
  const board::State start = flight.machine.state();
  flight.run_until([&] { return flight.status().dots_eaten == 30; });
  SECTION("rewound") {
    flight.machine.restore(start);
  }
  SECTION("poked") {
    flight.machine.poke(glimmer_symbol("hunter_speed"), 60);
  }
  CHECK(flight.reaches(22));
  CHECK(flight.deaths == 0);
}

TEST_CASE("the route that search shows is the one that it then takes") {
  Flight flight({.method = search});
  const auto tile = [&] {
    return game::read_game(*glimmer_profile(), flight.machine.state()).player.tile;
  };
  flight.run_frame();
  const std::vector<game::Tile> route = flight.pilot.search()->route(20);
  REQUIRE(route.size() == 20);
  for (const game::Tile next : route) {
    const game::Tile here = tile();
    flight.run_until([&] { return tile() == next || tile() != here; });
    CHECK(tile() == next);
  }
}

TEST_CASE("search accepts a death that it cannot escape") {
  board::Chips chips = bundled_chips("glimmer");
  patch(chips, glimmer_symbol("check_collisions"), {0x37, 0xC9}); // SCF and RET: always caught.
  Flight flight({.method = search, .chips = chips});
  flight.run_until([&] { return flight.deaths > 0; });
  CHECK(flight.pilot.search()->tally().backtracks >= 400);
}

} // namespace
} // namespace waka::test
