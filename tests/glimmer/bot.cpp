#include "glimmer/bot.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

namespace waka::test::glimmer {
namespace {

class TileSet {
public:
  void add(Tile tile) { bits_.set(index(tile)); }
  bool has(Tile tile) const { return bits_.test(index(tile)); }

private:
  static std::size_t index(Tile tile) {
    return static_cast<std::size_t>((tile.row + 32) % 32 * 32 + (tile.column + 32) % 32);
  }

  std::bitset<1024> bits_;
};

} // namespace

board::Controls Bot::controls(const Cabinet& cabinet) {
  if (cabinet.step() != Step::Playing) {
    return 0;
  }
  const Tile here = cabinet.tile("player_tile");
  if (here != planned_at_ || cabinet.machine.state().frame() % 16 == 0) {
    planned_at_ = here;
    direction_ = plan(cabinet);
  }
  return stick(direction_);
}

Direction Bot::plan(const Cabinet& cabinet) {
  TileSet closed;
  TileSet prey;
  for (const Hunter hunter : hunters) {
    if (!cabinet.is_outside(hunter) || cabinet.byte("hunter_eyes", hunter) != 0) {
      continue;
    }
    const Tile ahead = cabinet.tile("hunter_look_ahead", hunter);
    TileSet& marks = cabinet.byte("hunter_frightened", hunter) != 0 ? prey : closed;
    marks.add(cabinet.tile("hunter_tile", hunter));
    marks.add(ahead);
    for (const Direction direction : tie_order) {
      marks.add(ahead.towards(direction));
    }
  }

  struct Visit {
    Tile tile;
    Direction first;
  };
  auto order = tie_order;
  std::ranges::rotate(order, order.begin() + static_cast<int>(random_() / 16 % 4));
  std::vector<Visit> queue{{planned_at_, direction_}};
  closed.add(planned_at_);
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Visit visit = queue[i];
    if (i > 0 && (cabinet.is_edible(visit.tile) || prey.has(visit.tile))) {
      return visit.first;
    }
    for (const Direction direction : order) {
      const Tile next = visit.tile.towards(direction).wrapped();
      const bool leaves_tunnel =
          (next.column < 0 || next.column > 27) && next.row != visit.tile.row;
      if (!leaves_tunnel && !cabinet.is_wall(next) && !closed.has(next)) {
        closed.add(next);
        queue.push_back({next, i == 0 ? direction : visit.first});
      }
    }
  }
  return queue.back().first; // Cut off from every dot: run as far as possible.
}

} // namespace waka::test::glimmer
