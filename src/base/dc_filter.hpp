#pragma once

#include "audio/wsg.hpp"

#include <numbers>

namespace waka::base {

/// Removes the offset of the board's sound, which is never negative, and scales it to 16 bits.
struct DcFilter {
  /// Well below hearing.
  static constexpr float corner_hertz = 8;

  /// Lets the average settle on silence without ever becoming a denormal number.
  static constexpr float bias = 1;

  /// Leaves room for a later filter to ring on a step from silence to the loudest level.
  static constexpr float gain = 4;

  float average = bias;

  float operator()(float level) {
    constexpr float averaging = 2 * std::numbers::pi_v<float> * corner_hertz / audio::sample_rate;
    const float swing = level + bias - average;
    average += averaging * swing;
    return gain * swing;
  }
};

} // namespace waka::base
