#include "pilot/corridors.hpp"

namespace waka::pilot {

std::vector<Direction> exits_from(const game::Maze& maze, Tile tile) {
  std::vector<Direction> exits;
  for (const Direction direction : game::tie_order) {
    if (maze.is_open(neighbour(tile, direction))) {
      exits.push_back(direction);
    }
  }
  return exits;
}

} // namespace waka::pilot
