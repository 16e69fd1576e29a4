// What the video and sound circuits hold, made ready to look at. Images are upright.
#pragma once

#include "base/image.hpp"
#include "board/machine.hpp"

#include <vector>

namespace waka::debug {

inline constexpr unsigned tiles_across = 16;
inline constexpr unsigned sprites_across = 8;

/// Every tile, or every sprite, in one of the 32 colours and in order of code.
base::Image tile_sheet(const video::Graphics& graphics, unsigned colour);
base::Image sprite_sheet(const video::Graphics& graphics, unsigned colour);

/// Video RAM as it is now, without sprites and never flipped.
base::Image tile_map(const board::Machine& machine);

/// The next `count` levels of a voice at 96 kHz, 0 to 225, if its registers stay as they are.
std::vector<float> voice_levels(const board::Machine& machine, unsigned voice, std::size_t count);

} // namespace waka::debug
