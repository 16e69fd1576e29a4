#include "episode/grey_screen.hpp"

#include <algorithm>

namespace waka::episode {
namespace {

// 8 lines make 3 columns, and 24 pixels along them make 7 rows.
constexpr int band_lines = 8;
constexpr int band_columns = 3;
constexpr unsigned run_pixels = 24;
constexpr unsigned run_rows = 7;
constexpr unsigned whole_weight = band_lines * run_pixels;

constexpr u64 luma(u32 rgb) {
  return (299 * (rgb >> 16U) + 587 * (rgb >> 8U & 0xFFU) + 114 * (rgb & 0xFFU) + 500) / 1000;
}

/// How many thirds of a band's line lie in each of its columns.
constexpr u64 lane_weights(int line) {
  u64 lanes = 0;
  for (int column = 0; column < band_columns; ++column) {
    const int overlap = std::min((line + 1) * band_columns, (column + 1) * band_lines) -
                        std::max(line * band_columns, column * band_lines);
    lanes |= static_cast<u64>(std::max(overlap, 0)) << (16 * column);
  }
  return lanes;
}

} // namespace

GreyScreen::GreyScreen(const video::Palette& palette) {
  for (int pair = 0; pair < band_lines / 2; ++pair) {
    for (unsigned inks = 0; inks < 256; ++inks) {
      shares_[pair][inks] = luma(palette[inks % 16]) * lane_weights(2 * pair) +
                            luma(palette[inks / 16]) * lane_weights(2 * pair + 1);
    }
  }
}

void GreyScreen::shrink(const video::Picture& picture, std::span<u8, side * side> greys) const {
  constexpr unsigned length = video::pixels_per_line;
  std::array<std::array<u8, length>, band_lines / 2> pairs{};
  std::array<u64, length + 2> totals{}; // Lanes overflow here, but not in the differences.
  for (unsigned band = 0; band < video::visible_lines / band_lines; ++band) {
    const video::Ink* lines = &picture[band * band_lines * length];
    for (auto& pair : pairs) {
      for (unsigned pixel = 0; pixel < length; ++pixel) {
        pair[pixel] = static_cast<u8>(lines[pixel] | lines[length + pixel] << 4U);
      }
      lines += 2 * length;
    }
    u64 total = 0;
    for (unsigned pixel = 0; pixel < length; ++pixel) {
      total += shares_[0][pairs[0][pixel]] + shares_[1][pairs[1][pixel]] +
               shares_[2][pairs[2][pixel]] + shares_[3][pairs[3][pixel]];
      totals[pixel + 1] = total;
    }
    u64 above = 0;
    for (unsigned row = 0; row < side; ++row) {
      const unsigned whole = (row + 1) * run_pixels / run_rows;
      const unsigned part = (row + 1) * run_pixels % run_rows;
      const u64 through = totals[whole] * (run_rows - part) + totals[whole + 1] * part;
      const u64 lanes = through - above;
      above = through;
      for (unsigned lane = 0; lane < band_columns; ++lane) {
        const unsigned sum = lanes >> (16 * lane) & 0xFFFFU;
        greys[row * side + side - 1 - band * band_columns - lane] =
            static_cast<u8>((sum + whole_weight / 2) / whole_weight);
      }
    }
  }
}

} // namespace waka::episode
