#pragma once

#include "board/state.hpp"

#include <chrono>

namespace waka::play {

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds board_frame{1 / board::frames_per_second};

enum class Pacing {
  Automatic, ///< Locked if the display allows it, and otherwise exact.
  Exact,     ///< 60.606 frames a second, by the host's clock.
  Locked,    ///< One frame for each refresh of the display, or for every so many.
};

/// Decides when frames run. It reads no clock: its caller sleeps until `next_frame`, runs
/// `frames_due`, presents the last of them, and says when that returned.
///
/// A locked pacer is a phase-locked loop around the times at which presenting returns. It can be
/// pulled only a little, so a driver that ignores the request to wait for the display does no harm.
class FramePacer {
public:
  /// `display_hertz` may be rounded to a whole number, and is 0 if it is not known.
  FramePacer(Pacing pacing, double display_hertz);

  bool locked() const { return refreshes_per_frame_ > 0; }

  /// Makes a frame due `now`, as after a pause.
  void restart(Seconds now) { next_frame_ = now; }

  Seconds next_frame() const { return next_frame_; }

  /// More than one if the host has fallen behind. Time lost in a long stall is not made up.
  unsigned frames_due(Seconds now);

  void presented(Seconds now);

  /// How fast frames are running, with the board's speed as 1.
  double speed() const { return board_frame / average_period_; }

private:
  unsigned refreshes_per_frame_ = 0;
  Seconds period_ = board_frame;
  Seconds average_period_ = board_frame;
  Seconds next_frame_{};
};

} // namespace waka::play
