// The hunters' choices, caught at the labels of choose.asm while the bot plays.
#pragma once

#include "glimmer/cabinet.hpp"

#include <vector>

namespace waka::test::glimmer {

enum class Branch : u8 { Corner, Hunt, Eyes, Frightened, Scent, Shun };

struct Choice {
  Hunter hunter = Flit;
  Branch branch = Branch::Corner;
  Tile origin;
  Tile target;
  Direction heading = Right;
  Direction chosen = Right;
  int random_index = 0; ///< As the choice began.
};

/// Plays `frames` from the start of `level`, with lives to spare. `check` is called as each choice
/// ends, with the machine stopped there.
void watch_choices(board::Switches switches, int level, int frames,
                   const std::function<void(const Cabinet&, const Choice&)>& check);

/// The ways on from a tile, in the order that wins ties.
std::vector<Direction> exits(const Cabinet& cabinet, Tile origin, Direction heading);

/// The classic rule: the exit whose tile is nearest the target in a straight line.
Direction nearest_exit(const Cabinet& cabinet, Tile origin, Direction heading, Tile target);

} // namespace waka::test::glimmer
