// Walking the maze, a tile at a time.
#pragma once

#include "game/state/maze.hpp"

#include <array>
#include <vector>

namespace waka::pilot {

using game::Direction;
using game::Tile;

/// A value for each tile that can be open.
template <class T> class TileMap {
public:
  explicit TileMap(T value = {}) { cells_.fill(value); }

  T& operator[](Tile tile) { return cells_[index_of(tile)]; }
  T operator[](Tile tile) const { return cells_[index_of(tile)]; }

private:
  static constexpr int side = 32;
  static_assert(game::Maze::last_row - game::Maze::first_row < side);

  static std::size_t index_of(Tile tile) {
    return (tile.row & (side - 1)) * side + (tile.column & (side - 1));
  }

  std::array<T, side * side> cells_;
};

/// The next tile, through the tunnel if need be.
constexpr Tile neighbour(Tile tile, Direction direction) {
  return game::wrapped(game::ahead(tile, direction));
}

/// The open ways out of a tile.
std::vector<Direction> exits_from(const game::Maze& maze, Tile tile);

/// A move into a tile.
struct Stride {
  Tile tile;
  Direction heading;
  int distance; ///< Tiles from where the walk began.
};

enum class Onward : u8 {
  Yes,
  No,     ///< Not beyond this tile.
  Finish, ///< Nor beyond any other.
};

/// Leaves `origin` by `exit` and follows every branch, round bends and through tunnels, but never
/// back through `origin`. `visit` is given each `Stride`, nearest first, and says how to go on.
template <class Visit>
void walk(const game::Maze& maze, Tile origin, Direction exit, const Visit& visit) {
  TileMap<bool> seen;
  seen[origin] = true;
  std::vector<Stride> queue;
  queue.reserve(64);
  const auto enter = [&](Tile from, Direction heading, int distance) {
    const Tile tile = neighbour(from, heading);
    if (!seen[tile] && maze.is_open(tile)) {
      seen[tile] = true;
      queue.push_back({tile, heading, distance});
    }
  };
  enter(origin, exit, 1);
  for (std::size_t next = 0; next < queue.size();) { // The queue grows as it is read.
    const Stride stride = queue[next++];
    const Onward onward = visit(stride);
    if (onward == Onward::Finish) {
      return;
    }
    if (onward == Onward::Yes) {
      for (const Direction heading : game::tie_order) {
        enter(stride.tile, heading, stride.distance + 1);
      }
    }
  }
}

/// Whether there is a dot or an energizer.
inline bool has_food(const game::Maze& maze, Tile tile) {
  const game::Cell cell = maze.at(tile);
  return cell == game::Cell::Dot || cell == game::Cell::Energizer;
}

} // namespace waka::pilot
