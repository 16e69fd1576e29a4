#include "practice/pattern/lap.hpp"

#include "pilot/stick.hpp"

namespace waka::practice {
namespace {

using game::Direction;
using game::Tile;
using pilot::has_food;
using pilot::neighbour;

/// Three minutes.
constexpr unsigned longest_lap = 10'900;

// The weights were found by trial.
constexpr int cost_of_dot = 40;
constexpr int cost_of_turn = 60;
constexpr int cost_of_patch = 120; ///< Dots that are left apart need a visit of their own.
constexpr int cost_of_tile = 8;
constexpr int cost_of_crowding = 20;
constexpr int cost_of_fruit = 2000;

/// Whether to press for a turning on this side now, two tiles before it, or one if it was not safe
/// to press any sooner.
bool turning_is_near(const game::Maze& maze, const game::Actor& player, Direction side) {
  const auto opens = [&](Tile tile) { return maze.is_open(neighbour(tile, side)); };
  const Tile behind = neighbour(player.tile, opposite(player.direction));
  const Tile next = neighbour(player.tile, player.direction);
  const Tile after = neighbour(next, player.direction);
  if (opens(player.tile) || !maze.is_open(next)) {
    return false;
  }
  return opens(next) ? opens(behind) : maze.is_open(after) && opens(after);
}

} // namespace

Lap::Lap(const game::Profile& profile, const board::State& start)
    : profile_(&profile),
      distances_(game::Maze(profile, start), game::read_game(profile, start).player.tile) {
  std::ranges::copy_if(distances_.tiles(), std::back_inserter(food_),
                       [&](Tile tile) { return has_food({profile, start}, tile); });
}

int Lap::crowding() const {
  return cost_of_crowding;
}

unsigned Lap::moves(const pilot::Line& line, const game::Reading& reading) const {
  const game::Maze maze(*profile_, line.state);
  const game::Actor& player = reading.player;
  unsigned turns = 0;
  for (const Direction side : game::tie_order) {
    if (side == player.direction || side == opposite(player.direction)) {
      continue;
    }
    if (line.state.controls == pilot::stick_for(side, line.state)) {
      return 1U << index_of(side);
    }
    turns |= turning_is_near(maze, player, side) ? 1U << index_of(side) : 0;
  }
  int room = 0;
  for (Tile tile = neighbour(player.tile, player.direction); room < 3 && maze.is_open(tile);
       ++room) {
    tile = neighbour(tile, player.direction);
  }
  const bool can_go_on = room == 3 || (room > 0 && turns == 0);
  return turns | (can_go_on ? 1U << index_of(player.direction) : 0);
}

pilot::Appraisal Lap::appraise(const pilot::Line& line, const game::Reading& reading) const {
  using enum pilot::Appraisal::Fate;
  const game::LevelTally& tally = line.tally;
  int cost = cost_of_turn * static_cast<int>(line.turns) +
             cost_of_fruit * static_cast<int>(tally.missed().fruit);
  if (tally.cleared() && tally.missed().lives == 0) {
    return {Done, cost};
  }
  if (reading.stage != game::Stage::Playing || tally.frames() > longest_lap) {
    return {};
  }
  cost += cost_of_dot * static_cast<int>(reading.dots_left) +
          cost_of_food({*profile_, line.state}, reading.player.tile);
  if (tally.fruit_due()) {
    const Tile fruit = tile_at(profile_->coordinates.pixel(profile_->points->fruit.position));
    return {Open, cost + cost_of_dot * distances_.between(reading.player.tile, fruit), 1};
  }
  return {Open, cost};
}

int Lap::cost_of_food(const game::Maze& maze, Tile player) const {
  int nearest = pilot::Distances::far;
  int loose_ends = 0;
  for (const Tile tile : food_) {
    if (has_food(maze, tile)) {
      nearest = std::min(nearest, distances_.between(player, tile));
      const auto beside = std::ranges::count_if(
          game::tie_order, [&](Direction way) { return has_food(maze, neighbour(tile, way)); });
      loose_ends += std::max(2 - static_cast<int>(beside), 0);
    }
  }
  return cost_of_tile * nearest + cost_of_patch * loose_ends / 2;
}

} // namespace waka::practice
