#pragma once

#include "base/image.hpp"
#include "overlay/painter.hpp"
#include "practice/pattern/pattern.hpp"

namespace waka::practice {

/// The route between two frames, by its corners. It keeps `lane` pixels to the right of the
/// corridor's middle, so that the way there and the way back lie side by side.
std::vector<overlay::Point> route_points(const Pattern& pattern, unsigned first, unsigned last,
                                         float lane);

/// The numbered route. It is cut into parts that can be followed by eye, side by side, each on the
/// maze as it is when that part begins.
base::Image picture_of(const Pattern& pattern);

} // namespace waka::practice
