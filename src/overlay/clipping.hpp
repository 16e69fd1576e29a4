// Cutting shapes so that they seem to pass behind things.
#pragma once

#include "overlay/display_list.hpp"

#include <span>

namespace waka::overlay {

struct Disc {
  Point centre;
  float radius = 0;
};

/// The pieces of a stroke that lie clear of the discs. One that touches none comes back whole.
std::vector<Stroke> clear_of(std::span<const Disc> discs, Stroke stroke);

/// Whether a convex polygon overlaps any of the discs.
bool touches(std::span<const Disc> discs, std::span<const Point> polygon);

} // namespace waka::overlay
