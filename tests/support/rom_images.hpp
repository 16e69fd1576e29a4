// One file that holds every chip, as 8bitworkshop builds it.
#pragma once

#include "board/chips.hpp"

#include <algorithm>
#include <string>

namespace waka::test {

inline std::string image_of_all(const board::Chips& chips, char filler = '\0') {
  std::string image(0x8000, filler);
  std::ranges::copy(chips.program, image.data());
  std::ranges::copy(chips.graphics.tiles, &image[0x4000]);
  std::ranges::copy(chips.graphics.sprites, &image[0x5000]);
  std::ranges::copy(chips.graphics.palette, &image[0x6000]);
  std::ranges::copy(chips.graphics.colours, &image[0x6100]);
  std::ranges::copy(chips.waveforms, &image[0x6200]);
  return image;
}

/// The first release took such a file for a 32 KB program, and ran it with the bundled graphics.
inline board::Chips read_as_program(const std::string& image, board::Chips bundled) {
  bundled.wiring = board::Wiring::A15;
  std::copy_n(image.begin(), 0x4000, bundled.program.begin());
  std::copy_n(image.begin() + 0x4000, 0x4000, bundled.upper_program.begin());
  return bundled;
}

} // namespace waka::test
