// The sync chain, in T-states of the Z80 (two dots each). A frame begins as VBLANK rises.
#pragma once

#include "picture.hpp"

namespace waka::video {

inline constexpr unsigned t_states_per_line = 192;
inline constexpr unsigned blank_lines = 40;
inline constexpr unsigned lines_per_frame = blank_lines + visible_lines;
inline constexpr unsigned t_states_per_frame = t_states_per_line * lines_per_frame;

inline constexpr unsigned tile_columns = pixels_per_line / tile_size;
inline constexpr unsigned tile_rows = visible_lines / tile_size;

/// Where the beam is. Lines 0 to 223 and pixels 0 to 287 are visible; the rest is blanking.
struct Beam {
  unsigned line; ///< 0 to 263
  int pixel;     ///< -72 to 310

  bool operator==(const Beam&) const = default;
};

/// `time` is in T-states from the start of any frame.
constexpr Beam beam_at(std::uint64_t time) {
  const auto line = static_cast<unsigned>(time / t_states_per_line % lines_per_frame);
  return {(line + visible_lines) % lines_per_frame,
          2 * static_cast<int>(time % t_states_per_line) - 72};
}

/// The tile map has 36 columns along the beam and 28 rows across it. This is where a tile's code
/// lies in video RAM: two columns at each end are stored the other way round from the rest.
constexpr unsigned tile_offset(unsigned column, unsigned row) {
  if (column < 2) {
    return 0x3C0 + 32 * column + row + 2;
  }
  return column < 34 ? 32 * (row + 2) + column - 2 : 32 * (column - 34) + row + 2;
}

/// The same for the tile that the beam shows there, when the screen may be flipped.
constexpr unsigned shown_tile_offset(unsigned column, unsigned row, bool flipped) {
  return flipped ? tile_offset(35 - column, 27 - row) : tile_offset(column, row);
}

/// The same for a tile of the upright screen, 28 wide and 36 high.
constexpr unsigned upright_tile_offset(unsigned column, unsigned row) {
  return tile_offset(row, 27 - column);
}

} // namespace waka::video
