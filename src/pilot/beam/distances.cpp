#include "pilot/beam/distances.hpp"

#include <cstdlib>

namespace waka::pilot {

Distances::Distances(const game::Maze& maze, Tile player) : tiles_{player} {
  places_[player] = 0;
  for (const Direction exit : game::tie_order) {
    walk(maze, player, exit, [&](const Stride& stride) {
      if (places_[stride.tile] < 0) {
        places_[stride.tile] = static_cast<short>(tiles_.size());
        tiles_.push_back(stride.tile);
      }
      return Onward::Yes;
    });
  }
  const std::size_t count = tiles_.size();
  table_.assign(count * count, 0xFF);
  for (std::size_t from = 0; from < count; ++from) {
    table_[from * count + from] = 0;
    for (const Direction exit : game::tie_order) {
      walk(maze, tiles_[from], exit, [&](const Stride& stride) {
        if (places_[stride.tile] < 0) {
          return Onward::No;
        }
        u8& least = table_[from * count + places_[stride.tile]];
        least = static_cast<u8>(std::min<int>(least, stride.distance));
        return Onward::Yes;
      });
    }
  }
}

int Distances::between(Tile from, Tile to) const {
  if (places_[from] < 0 || places_[to] < 0) {
    return far + std::abs(from.column - to.column) + std::abs(from.row - to.row);
  }
  return table_[places_[from] * tiles_.size() + places_[to]];
}

} // namespace waka::pilot
