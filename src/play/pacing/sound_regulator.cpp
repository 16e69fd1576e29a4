#include "play/pacing/sound_regulator.hpp"

#include <algorithm>

namespace waka::play {
namespace {

// A proportional-integral controller, critically damped.
constexpr Seconds averaging_time{1};
constexpr Seconds response_time{4};
constexpr Seconds learning_time = 4 * response_time;

/// 1% is a sixth of a semitone.
constexpr double largest_correction = 0.01;

/// Room for two frames at once, as exact pacing gives now and then on a 60 Hz display.
constexpr Seconds least_headroom = 1.25 * board_frame;

} // namespace

SoundRegulator::Plan SoundRegulator::plan(Seconds queued, double speed) {
  if (queued > reserve_ + std::max(reserve_, least_headroom)) {
    return {.drop = true};
  }
  const Seconds silence = queued > Seconds::zero() ? Seconds::zero() : reserve_;
  shortfall_ += (reserve_ - queued - silence - shortfall_) * (board_frame / averaging_time);

  const auto limited = [](double correction) {
    return std::clamp(correction, -largest_correction, largest_correction);
  };
  const double correction = shortfall_ / response_time;
  drift_ = limited(drift_ + correction * (board_frame / learning_time));
  return {.silence = silence, .stretch = (1 + limited(drift_ + correction)) / speed};
}

} // namespace waka::play
