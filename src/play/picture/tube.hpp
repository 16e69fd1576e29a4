// The two ingredients of the CRT look: the picture is multiplied by one, and the other is added.
#pragma once

#include "base/image.hpp"

#include <vector>

namespace waka::play {

/// A grey for each column of a picture `width` pixels wide. The monitor lies on its side, so the
/// gaps between the beam's lines run from top to bottom.
std::vector<u32> scanline_mask(int width);

/// A dim blur of the picture, at half its size.
base::Image phosphor_glow(const base::Image& picture);

} // namespace waka::play
