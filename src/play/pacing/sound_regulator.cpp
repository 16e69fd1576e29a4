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

/// Enough for the takes of a device with small blocks to differ by one block at least once.
constexpr unsigned takes_compared = 32;

/// The usual reserve has room for blocks of this length.
constexpr Seconds small_block{0.006};

/// While a device is new, its reserve is made up at once, with silence.
constexpr Seconds settling_time{2};

/// How much of each frame's time the reserve gives back once it is not needed.
constexpr double shrinking = 0.0015;

} // namespace

/// A sound server may take much more at a time than it was asked to, and does not say so. A block
/// is no longer than any take, nor than the difference between two takes.
void SoundRegulator::watch_device(Seconds queued) {
  frames_untaken_ = std::min(frames_untaken_ + 1, most_frames_per_take);
  const Seconds take = std::exchange(left_in_queue_, queued) - queued;
  if (take < least_take) {
    return;
  }
  frames_per_take_ += (std::exchange(frames_untaken_, 0) - frames_per_take_) / takes_averaged;
  const Seconds step = std::chrono::abs(take - std::exchange(last_take_, take));
  finest_step_ = std::min({finest_step_, take, step < least_take ? take : step});
  if (++take_count_ % takes_compared == 0) {
    block_ = std::exchange(finest_step_, longest_block);
  }
}

/// Blocks of a frame or two can keep step with the frames for long, and then slip by a whole block.
/// Longer ones swing the queue by half of one each way, and a little more is for their jitter. That
/// sets in well above one frame, where a block is hard to tell from two frames at once.
Seconds SoundRegulator::allowance_needed() const {
  const double frames = std::min(0.65 * frames_per_take_, 2.5 * (frames_per_take_ - 1.25));
  return std::max({Seconds::zero(), block_ - small_block, frames * board_frame});
}

SoundRegulator::Plan SoundRegulator::plan(Seconds queued, double speed) {
  watch_device(queued);
  const Seconds change = std::max(allowance_needed() - allowance_, -shrinking * board_frame);
  allowance_ += change;
  age_ += board_frame;
  const Seconds reserve = least_reserve_ + allowance_;
  if (queued > reserve + allowance_ + std::max(least_reserve_, least_headroom)) {
    return {.drop = true};
  }
  const Seconds growth = age_ < settling_time && change > least_take ? change : Seconds::zero();
  const Seconds silence = queued > Seconds::zero() ? growth : reserve;
  shortfall_ += (reserve - queued - silence - shortfall_) * (board_frame / averaging_time);

  const auto limited = [](double correction) {
    return std::clamp(correction, -largest_correction, largest_correction);
  };
  const double correction = shortfall_ / response_time;
  drift_ = limited(drift_ + correction * (board_frame / learning_time));
  const double stretch =
      (1 + limited(drift_ + correction + std::min(change / board_frame, 0.0))) / speed;
  left_in_queue_ += silence + stretch * board_frame;
  return {.silence = silence, .stretch = stretch};
}

} // namespace waka::play
