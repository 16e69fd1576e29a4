// The classic hunters' choices, against a model that works in screen coordinates.
#include "glimmer/bot.hpp"
#include "glimmer/choices.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>

namespace waka::test::glimmer {
namespace {

constexpr Tile above_door{13, 15};
constexpr std::array<Tile, 4> corners{{{25, -1}, {2, -1}, {27, 34}, {0, 34}}};

/// Facing up, "ahead" is also as far to the left.
Tile ahead_of_player(const Cabinet& cabinet, int steps) {
  const auto facing = static_cast<Direction>(cabinet.byte("player_direction"));
  const Tile ahead = cabinet.tile("player_tile").towards(facing, steps);
  return facing == Up ? ahead.towards(Left, steps) : ahead;
}

Tile silk_target(const Cabinet& cabinet) {
  const Tile pivot = ahead_of_player(cabinet, 2);
  const Tile flit = cabinet.tile("hunter_look_ahead", Flit);
  const int column = 2 * pivot.column - flit.column;
  return {column > 0x3B ? column - 256 : column, 2 * pivot.row - flit.row}; // X is one byte.
}

std::pair<Branch, Tile> expected_aim(const Cabinet& cabinet, const Choice& choice) {
  const Tile player = cabinet.tile("player_tile");
  const bool chase = cabinet.byte("phase_index") % 2 == 1;
  const bool hurrying = choice.hunter == Flit && cabinet.byte("speed_up") != 0;
  const bool shy = choice.hunter == Croak && squared_distance(choice.origin, player) < 64;
  if (cabinet.byte("hunter_eyes", choice.hunter) != 0) {
    return {Branch::Eyes, above_door};
  }
  if ((!chase && !hurrying) || shy) {
    return {Branch::Corner, corners.at(choice.hunter)};
  }
  const std::array hunts{player, ahead_of_player(cabinet, 4), silk_target(cabinet), player};
  return {Branch::Hunt, hunts.at(choice.hunter)};
}

bool is_tied(const Cabinet& cabinet, const Choice& choice) {
  const auto cost = [&](Direction direction) {
    return squared_distance(choice.origin.towards(direction), choice.target);
  };
  return std::ranges::count(exits(cabinet, choice.origin, choice.heading), cost(choice.chosen),
                            cost) > 1;
}

/// How many tiles eyes take to come within a step of the door, or 1000 if they never do.
int tiles_to_door(const Cabinet& cabinet, Tile tile, Direction heading) {
  int tiles = 0;
  for (; tiles < 1000; ++tiles) {
    const Tile previous = tile.towards(opposite(heading));
    if (std::minmax(tile, previous) == std::minmax(above_door, above_door.towards(Right))) {
      break;
    }
    if (tile.column >= 0 && tile.column < 28) {
      heading = nearest_exit(cabinet, tile, heading, above_door);
    }
    tile = tile.towards(heading).wrapped();
  }
  return tiles;
}

} // namespace

TEST_CASE("A hunter takes the exit nearest its target, from one tile ahead") {
  int junctions = 0;
  int ties = 0;
  watch_choices(classic, 1, 30'000, [&](const Cabinet& cabinet, const Choice& choice) {
    REQUIRE(choice.origin == cabinet.tile("hunter_tile", choice.hunter).towards(choice.heading));
    REQUIRE(choice.origin == cabinet.tile("choice_origin"));
    if (choice.branch != Branch::Frightened) {
      REQUIRE(choice.target == cabinet.tile("choice_target"));
      REQUIRE(choice.chosen == nearest_exit(cabinet, choice.origin, choice.heading, choice.target));
      junctions += exits(cabinet, choice.origin, choice.heading).size() > 1 ? 1 : 0;
      ties += is_tied(cabinet, choice) ? 1 : 0;
    }
  });
  CHECK(junctions > 1000);
  CHECK(ties > 20);
}

TEST_CASE("Each hunter aims by its own rule, the facing-up bug included") {
  std::map<std::pair<Hunter, Branch>, int> seen;
  std::map<Hunter, int> facing_up;
  int hurried_scatters = 0;
  int shy_chases = 0;
  watch_choices(classic, 2, 40'000, [&](const Cabinet& cabinet, const Choice& choice) {
    if (choice.branch == Branch::Frightened) {
      return;
    }
    REQUIRE(std::pair(choice.branch, choice.target) == expected_aim(cabinet, choice));
    ++seen[{choice.hunter, choice.branch}];
    const bool chase = cabinet.byte("phase_index") % 2 == 1;
    const bool hunting = choice.branch == Branch::Hunt;
    facing_up[choice.hunter] += hunting && cabinet.byte("player_direction") == Up ? 1 : 0;
    hurried_scatters += hunting && !chase ? 1 : 0;
    shy_chases += choice.branch == Branch::Corner && chase ? 1 : 0;
  });
  for (const Hunter hunter : hunters) {
    CHECK(seen[{hunter, Branch::Corner}] > 200);
    CHECK(seen[{hunter, Branch::Hunt}] > 500);
    CHECK(seen[{hunter, Branch::Eyes}] > 20);
    CHECK(facing_up[hunter] > 100);
  }
  CHECK(hurried_scatters > 10);
  CHECK(shy_chases > 100);
}

TEST_CASE("A frightened hunter takes the generator's direction, or the next one clockwise") {
  std::map<Direction, int> first_tries;
  for (const int level : {1, 2, 6}) {
    watch_choices(classic, level, 12'000, [&](const Cabinet& cabinet, const Choice& choice) {
      const bool frightened = cabinet.byte("hunter_frightened", choice.hunter) != 0 &&
                              cabinet.byte("hunter_eyes", choice.hunter) == 0;
      REQUIRE((choice.branch == Branch::Frightened) == frightened);
      const int index = frightened ? (261 * choice.random_index + 13'849) % 65'536 //
                                   : choice.random_index;
      REQUIRE(cabinet.word("random_index") == index);
      if (frightened) {
        auto direction = static_cast<Direction>(index / 16'384);
        ++first_tries[direction];
        const auto open = exits(cabinet, choice.origin, choice.heading);
        while (std::ranges::count(open, direction) == 0) {
          direction = static_cast<Direction>((direction + 1) % 4);
        }
        REQUIRE(choice.chosen == direction);
      }
    });
  }
  for (const Direction direction : tie_order) {
    CHECK(first_tries[direction] > 250);
  }
}

TEST_CASE("A hunter follows its choice, and turns back or up a barred path only with cause") {
  Cabinet cabinet;
  cabinet.start_game();
  Bot bot;
  int passes = 0;
  int exempt_turns = 0;
  for (int frame = 0; frame < 30'000; ++frame) {
    cabinet.set_byte("lives", 3);
    const Cabinet before = cabinet;
    bot.play(cabinet);
    for (const Hunter hunter : hunters) {
      const Tile tile = before.tile("hunter_look_ahead", hunter);
      if (cabinet.step() != Step::Playing || !before.is_outside(hunter) ||
          before.byte("hunter_eyes", hunter) > 1 ||
          cabinet.tile("hunter_look_ahead", hunter) == tile) {
        continue;
      }
      const auto from = static_cast<Direction>(before.byte("hunter_direction", hunter));
      const auto to = static_cast<Direction>(cabinet.byte("hunter_direction", hunter));
      const bool frightened = before.byte("hunter_frightened", hunter) != 0;
      const bool told = before.byte("hunter_reversal", hunter) != 0 ||
                        cabinet.byte("player_stall") == 3; // An energizer, this very frame.
      REQUIRE(cabinet.tile("hunter_look_ahead", hunter) == tile.towards(to).wrapped());
      REQUIRE(!cabinet.is_wall(tile.towards(to)));
      REQUIRE((to == opposite(from) ? told : to == before.byte("hunter_next_direction", hunter)));

      const bool before_barred_turn = to != Up && to != Down &&
                                      cabinet.colour_at(tile) == symbol("COLOUR_NO_UP") &&
                                      !cabinet.is_wall(tile.towards(to).towards(Up));
      if (before_barred_turn) {
        const bool will_turn_up = cabinet.byte("hunter_next_direction", hunter) == Up;
        REQUIRE((!will_turn_up || frightened || told));
        passes += frightened ? 0 : 1;
        exempt_turns += will_turn_up ? 1 : 0;
      }
    }
  }
  CHECK(passes > 100);
  CHECK(exempt_turns > 0);
}

TEST_CASE("In every maze, the greedy rule brings eyes to the door from anywhere") {
  Cabinet cabinet;
  cabinet.start_game(GENERATE(1, 2, 3));
  for (int row = 2; row < 34; ++row) {
    for (int column = 0; column < 28; ++column) {
      for (const Direction heading : tie_order) {
        const Tile tile{column, row};
        if (!cabinet.is_wall(tile) && !cabinet.is_wall(tile.towards(opposite(heading)))) {
          CAPTURE(column, row, heading);
          REQUIRE(!exits(cabinet, tile, heading).empty());
          REQUIRE(tiles_to_door(cabinet, tile, heading) < 80);
        }
      }
    }
  }
}

} // namespace waka::test::glimmer
