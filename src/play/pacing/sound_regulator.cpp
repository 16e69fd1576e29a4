#include "play/pacing/sound_regulator.hpp"

#include <algorithm>
#include <utility>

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

/// A longer wait is a stall. 4,096 samples last for a little over five frames.
constexpr unsigned most_frames_per_take = 8;
constexpr double takes_averaged = 8;

/// Less than any block, and more than the rounding of a frame to samples.
constexpr Seconds least_take{0.001};

/// Blocks swing the queue by half of one each way, and a little more is for their jitter. It sets
/// in gradually above one frame, where a block is hard to tell from two frames at once.
Seconds allowance_for(double frames_per_take) {
  return std::min(0.65 * frames_per_take, 2.5 * (frames_per_take - 1)) * board_frame;
}

} // namespace

/// A sound server may take much more at a time than it was asked to, and does not say so.
void SoundRegulator::watch_device(Seconds queued) {
  frames_untaken_ = std::min(frames_untaken_ + 1, most_frames_per_take);
  if (queued < left_in_queue_ - least_take) {
    frames_per_take_ += (std::exchange(frames_untaken_, 0) - frames_per_take_) / takes_averaged;
  }
  left_in_queue_ = queued;
}

SoundRegulator::Plan SoundRegulator::plan(Seconds queued, double speed) {
  watch_device(queued);
  const Seconds reserve = least_reserve_ + allowance_for(frames_per_take_);
  if (queued > reserve + std::max(reserve, least_headroom)) {
    return {.drop = true};
  }
  const Seconds silence = queued > Seconds::zero() ? Seconds::zero() : reserve;
  shortfall_ += (reserve - queued - silence - shortfall_) * (board_frame / averaging_time);

  const auto limited = [](double correction) {
    return std::clamp(correction, -largest_correction, largest_correction);
  };
  const double correction = shortfall_ / response_time;
  drift_ = limited(drift_ + correction * (board_frame / learning_time));
  const double stretch = (1 + limited(drift_ + correction)) / speed;
  left_in_queue_ += silence + stretch * board_frame;
  return {.silence = silence, .stretch = stretch};
}

} // namespace waka::play
