#pragma once

#include "pilot/reflex.hpp"

namespace waka::pilot {

/// A ghost at the very end of a ray, or a dot that is equally near two ways, makes `Reflex` change
/// its mind with each tile's edge. This keeps the stick where it was just put, unless a threat is
/// close.
class SteadyHand {
public:
  /// Call it for each frame of play.
  void steady(Move& move);

private:
  Direction held_ = Direction::Left;
  unsigned frames_to_hold_ = 0;
};

} // namespace waka::pilot
