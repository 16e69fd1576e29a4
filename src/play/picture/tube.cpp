#include "play/picture/tube.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace waka::play {
namespace {

constexpr double deepest_gap = 0.6;

/// A binomial kernel. Its weights in two dimensions add up to 1,024.
constexpr std::array<u32, 6> glow_weights{1, 5, 10, 10, 5, 1};
constexpr u32 glow_divisor = 1024 * 5 / 2;

u32 glow_at(const base::Image& picture, unsigned left, unsigned top) {
  constexpr unsigned reach = 2;
  std::array<u32, 3> sums{};
  for (unsigned down = 0; down < glow_weights.size(); ++down) {
    for (unsigned across = 0; across < glow_weights.size(); ++across) {
      // Beyond the top and the left, these wrap to numbers that are too large.
      const unsigned x = left + across - reach;
      const unsigned y = top + down - reach;
      if (x < picture.width && y < picture.height) {
        const u32 rgb = picture.pixels[y * picture.width + x];
        const u32 weight = glow_weights[down] * glow_weights[across];
        sums[0] += weight * (rgb >> 16 & 0xFF);
        sums[1] += weight * (rgb >> 8 & 0xFF);
        sums[2] += weight * (rgb & 0xFF);
      }
    }
  }
  return sums[0] / glow_divisor << 16 | sums[1] / glow_divisor << 8 | sums[2] / glow_divisor;
}

} // namespace

std::vector<u32> scanline_mask(int width) {
  const double pixels_per_line = static_cast<double>(width) / video::upright_width;
  // With few pixels for each line, the gaps would beat against them, so they fade out.
  const double depth = deepest_gap * std::clamp(pixels_per_line - 1.75, 0.0, 1.0);
  std::vector<u32> mask;
  for (int column = 0; column < width; ++column) {
    const double phase = 2 * std::numbers::pi * (column + 0.5) / pixels_per_line;
    const double light = 1 - depth * (1 + std::cos(phase)) / 2;
    mask.push_back(0x010101 * static_cast<u32>(std::lround(255 * light)));
  }
  return mask;
}

base::Image phosphor_glow(const base::Image& picture) {
  base::Image glow{picture.width / 2, picture.height / 2};
  for (unsigned row = 0; row < glow.height; ++row) {
    for (unsigned column = 0; column < glow.width; ++column) {
      glow.pixels.push_back(glow_at(picture, 2 * column, 2 * row));
    }
  }
  return glow;
}

} // namespace waka::play
