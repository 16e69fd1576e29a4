#pragma once

#include "graphics.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace waka::video {

inline constexpr unsigned pixels_per_line = 288;
inline constexpr unsigned visible_lines = 224;

/// The monitor lies on its side, so a line of the beam is a column of what the player sees.
inline constexpr unsigned upright_width = visible_lines;
inline constexpr unsigned upright_height = pixels_per_line;

/// A frame as the beam draws it, line after line.
using Picture = std::array<Ink, pixels_per_line * visible_lines>;

/// The ink at a place on the upright screen, counted from its top left.
inline Ink upright_ink(const Picture& picture, unsigned column, unsigned row) {
  return picture[(visible_lines - 1 - column) * pixels_per_line + row];
}

/// Writes the upright screen as 0xRRGGBB, row after row.
void to_upright_rgb(const Picture& picture, const Palette& palette,
                    std::span<std::uint32_t, upright_width * upright_height> rgb);

} // namespace waka::video
