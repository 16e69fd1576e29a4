#include "play/sound_regulator.hpp"

#include <algorithm>

namespace waka::play {
namespace {

// A proportional-integral controller, critically damped.
constexpr Seconds averaging_time{0.5};
constexpr Seconds response_time{3};
constexpr Seconds learning_time = 4 * response_time;

/// 1% is a sixth of a semitone.
constexpr double largest_correction = 0.01;

constexpr Seconds largest_excess = 3 * board_frame;

} // namespace

SoundRegulator::Plan SoundRegulator::plan(Seconds queued, double speed) {
  if (queued > reserve_ + largest_excess) {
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
