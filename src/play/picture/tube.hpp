// The two layers of the CRT effect: the scanlines, and a glow that is added to them. A strength is
// a percentage.
#pragma once

#include "base/image.hpp"

namespace waka::play {

/// The picture stretched to `width`, or left at its own if that is more, with a dark gap between
/// each two columns: the monitor lies on its side, so its scanlines run from top to bottom.
/// Something two columns wide, such as a dot, has no gap within it.
base::Image scanlines(const base::Image& picture, unsigned width, int strength);

/// A dim blur of the picture, at half its size.
base::Image phosphor_glow(const base::Image& picture, int strength);

} // namespace waka::play
