#pragma once

#include "board/machine.hpp"

#include <vector>

namespace waka::base {

/// Pixels as 0xRRGGBB, row after row.
struct Image {
  unsigned width = 0;
  unsigned height = 0;
  std::vector<u32> pixels;

  bool operator==(const Image&) const = default;
};

/// The screen as the player sees it, 224 x 288.
Image upright_image(const video::Picture& picture, const video::Palette& palette);
Image upright_image(const board::Machine& machine);

} // namespace waka::base
