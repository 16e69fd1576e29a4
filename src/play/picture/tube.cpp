#include "play/picture/tube.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace waka::play {
namespace {

constexpr double deepest_gap = 0.85;

/// Columns are mixed as light, not as levels, or a dot's brightness would depend on where it falls
/// among the display's pixels. Light is taken to be the square of the level.
using Light = std::array<float, 3>;

Light light_of(u32 rgb) {
  const auto squared = [](u32 level) { return static_cast<float>(level * level); };
  return {squared(rgb >> 16 & 0xFF), squared(rgb >> 8 & 0xFF), squared(rgb & 0xFF)};
}

float brightness_of(u32 rgb) {
  return static_cast<float>((rgb >> 16 & 0xFF) + (rgb >> 8 & 0xFF) + (rgb & 0xFF));
}

/// A column of the display, between the centres of two scanlines.
struct Sample {
  unsigned right_line;
  float right_share;
  float gap; ///< How much it is darkened: not at all at a line's centre.
};

/// With little more than two pixels for each line, the gaps would beat against the pixels.
double gap_depth(double pitch, int strength) {
  const double resolved = pitch == 2 ? 0.8 : std::clamp((pitch - 2.1) / 0.6, 0.0, 1.0);
  return resolved * deepest_gap * strength / 100;
}

std::vector<Sample> samples_across(unsigned lines, unsigned width, int strength) {
  const double pitch = static_cast<double>(width) / lines;
  const double depth = gap_depth(pitch, strength);
  // An edge that is a whole number of pixels wide gives the same light wherever it falls.
  const double edge = std::max(1.0, std::floor(pitch / 2));
  std::vector<Sample> samples;
  for (unsigned column = 0; column < width; ++column) {
    // Half a pixel aside, so that at a whole multiple each gap is centred on a pixel.
    const double line = std::round(column / pitch);
    const double from_gap = column - line * pitch;
    const double wave = (1 + std::cos(2 * std::numbers::pi * from_gap / pitch)) / 2;
    samples.push_back({static_cast<unsigned>(line),
                       static_cast<float>(std::clamp(0.5 + from_gap / edge, 0.0, 1.0)),
                       static_cast<float>(depth * wave)});
  }
  return samples;
}

u32 scanned(std::span<const u32> row, const Sample& sample) {
  // Beyond the left, the index wraps to a number that is too large.
  const auto at = [&](unsigned line) { return line < row.size() ? row[line] : 0; };
  const u32 left = at(sample.right_line - 1);
  const u32 right = at(sample.right_line);
  if ((left | right) == 0) {
    return 0;
  }
  if (left == right && at(sample.right_line - 2) != left && at(sample.right_line + 1) != left) {
    return left;
  }
  // A line spills into the gap between it and a dimmer one.
  const auto [dimmer, brighter] = std::minmax({brightness_of(left), brightness_of(right)});
  const float level = 1 - sample.gap * dimmer / brighter;
  const Light from = light_of(left);
  const Light to = light_of(right);
  u32 rgb = 0;
  for (std::size_t part = 0; part < from.size(); ++part) {
    const float light = from[part] + sample.right_share * (to[part] - from[part]);
    rgb = rgb << 8 | static_cast<u32>(level * std::sqrt(light));
  }
  return rgb;
}

/// A binomial kernel. Its weights in two dimensions add up to 1,024. The glow gives back about as
/// much as the gaps take.
constexpr std::array<u32, 6> glow_weights{1, 5, 10, 10, 5, 1};
constexpr u32 glow_divisor = 1024 * 100 * 9 / 4;

u32 glow_at(const base::Image& picture, unsigned left, unsigned top, u32 strength) {
  constexpr unsigned reach = 2;
  std::array<u32, 3> sums{};
  for (unsigned down = 0; down < glow_weights.size(); ++down) {
    for (unsigned across = 0; across < glow_weights.size(); ++across) {
      // Beyond the top and the left, these wrap to numbers that are too large.
      const unsigned x = left + across - reach;
      const unsigned y = top + down - reach;
      if (x < picture.width && y < picture.height) {
        const u32 rgb = picture.pixels[y * picture.width + x];
        const u32 weight = strength * glow_weights[down] * glow_weights[across];
        sums[0] += weight * (rgb >> 16 & 0xFF);
        sums[1] += weight * (rgb >> 8 & 0xFF);
        sums[2] += weight * (rgb & 0xFF);
      }
    }
  }
  return sums[0] / glow_divisor << 16 | sums[1] / glow_divisor << 8 | sums[2] / glow_divisor;
}

} // namespace

base::Image scanlines(const base::Image& picture, unsigned width, int strength) {
  if (width <= picture.width) {
    return picture;
  }
  const std::vector<Sample> samples = samples_across(picture.width, width, strength);
  base::Image lines{width, picture.height};
  lines.pixels.resize(std::size_t{width} * picture.height);
  auto pixel = lines.pixels.begin();
  for (std::size_t y = 0; y < picture.height; ++y) {
    const auto row = std::span(picture.pixels).subspan(y * picture.width, picture.width);
    pixel = std::ranges::transform(samples, pixel, [&](const Sample& sample) {
              return scanned(row, sample);
            }).out;
  }
  return lines;
}

base::Image phosphor_glow(const base::Image& picture, int strength) {
  base::Image glow{picture.width / 2, picture.height / 2};
  for (unsigned row = 0; row < glow.height; ++row) {
    for (unsigned column = 0; column < glow.width; ++column) {
      glow.pixels.push_back(glow_at(picture, 2 * column, 2 * row, static_cast<u32>(strength)));
    }
  }
  return glow;
}

} // namespace waka::play
