#pragma once

#include "play/pacing/frame_pacer.hpp"

namespace waka::play {

/// Keeps a sound device's queue short and never empty, though the device has a clock of its own,
/// by stretching the sound by far less than can be heard.
class SoundRegulator {
public:
  static constexpr std::chrono::milliseconds default_reserve{18};

  /// How much the device should be asked to take at a time: 5.3 ms at 48 kHz.
  static constexpr unsigned block_samples = 256;

  /// What to do with one frame's sound.
  struct Plan {
    bool drop = false; ///< The device has stalled, or frames are catching up.
    Seconds silence{}; ///< To queue first, because the queue has run dry.
    double stretch = 1;
  };

  /// `reserve` is how much should be left in the queue as each frame's sound arrives. More is
  /// kept for a device that takes larger blocks than it was asked to.
  explicit SoundRegulator(Seconds reserve = default_reserve) : least_reserve_(reserve) {}

  /// `speed` is that of the `FramePacer`.
  Plan plan(Seconds queued, double speed);

private:
  static constexpr Seconds longest_block = 2 * board_frame;

  void watch_device(Seconds queued);
  Seconds allowance_needed() const;

  Seconds least_reserve_;
  Seconds allowance_{}; ///< What is added to that for the device's blocks.
  Seconds age_{};
  Seconds left_in_queue_{};
  Seconds last_take_{};
  Seconds finest_step_ = longest_block;
  Seconds block_{}; ///< As last measured, up to `longest_block`.
  unsigned take_count_ = 0;
  unsigned frames_untaken_ = 0;
  double frames_per_take_ = 1; ///< Averaged.
  Seconds shortfall_{};        ///< Averaged, since devices take their sound in blocks.
  double drift_ = 0;           ///< How much faster the device's clock runs than the host's.
};

} // namespace waka::play
