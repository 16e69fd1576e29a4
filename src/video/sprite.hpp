#pragma once

#include "graphics.hpp"

#include <cstdint>
#include <span>

namespace waka::video {

/// Horizontal blanking has room for six sprites. The registers of 0 and 7 are never read.
inline constexpr unsigned first_sprite = 1;
inline constexpr unsigned last_sprite = 6;

/// Emulators have long drawn those two as well, and some programs depend on it.
inline constexpr unsigned extra_front_sprite = 0;
inline constexpr unsigned extra_back_sprite = 7;

/// Cell 0 of the line buffer is shown at this pixel.
inline constexpr unsigned line_buffer_start = 16;

/// Which of its own lines a sprite shows on `line`; 16 or more is none. Sprites 1 and 2 are read
/// before the line counter steps, and so land one line later. So does sprite 0 in MAME.
constexpr unsigned sprite_line_on(unsigned line, unsigned sprite, std::uint8_t across) {
  return (line + (sprite <= 2 ? 30 : 31) - across) % 256;
}

/// The line buffer's cell for one of a sprite's pixels.
constexpr unsigned sprite_cell(std::uint8_t along, unsigned pixel) {
  return (pixel - along) % 256;
}

using SpriteLine = std::span<const std::uint8_t, sprite_size>;

/// Bits 7 to 2 of `attribute` are the code; bit 1 mirrors the lines and bit 0 the pixels.
inline SpriteLine sprite_pens(const Graphics& graphics, std::uint8_t attribute, unsigned line) {
  return graphics.sprite_line(attribute >> 2, (attribute & 2) != 0 ? 15 - line : line,
                              (attribute & 1) != 0);
}

} // namespace waka::video
