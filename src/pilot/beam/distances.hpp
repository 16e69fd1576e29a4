#pragma once

#include "pilot/corridors.hpp"

namespace waka::pilot {

/// How far it is along the corridors between any two tiles that the player can reach.
class Distances {
public:
  /// Between other tiles it is at least this.
  static constexpr int far = 64;

  Distances(const game::Maze& maze, Tile player);

  int between(Tile from, Tile to) const;

  /// Those that the player can reach.
  const std::vector<Tile>& tiles() const { return tiles_; }

private:
  std::vector<Tile> tiles_;
  TileMap<short> places_{-1}; ///< In `tiles_`.
  std::vector<u8> table_;
};

} // namespace waka::pilot
