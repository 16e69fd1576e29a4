// A player that is good enough to meet every rule: it makes for the nearest dot or dazzled hunter
// by a path that keeps clear of the others.
#pragma once

#include "glimmer/cabinet.hpp"

#include <random>

namespace waka::test::glimmer {

class Bot {
public:
  explicit Bot(unsigned seed = 1) : random_(seed) {}

  /// What to hold in the next frame.
  board::Controls controls(const Cabinet& cabinet);

  void play(Cabinet& cabinet) { cabinet.run(1, controls(cabinet)); }

private:
  Direction plan(const Cabinet& cabinet);

  std::minstd_rand random_;
  Tile planned_at_;
  Direction direction_ = Left;
};

} // namespace waka::test::glimmer
