#include "play/pacing/frame_pacer.hpp"

#include <algorithm>
#include <cmath>

namespace waka::play {
namespace {

constexpr double usual_hertz = 60;

/// How far from 60 Hz a display may be. Some systems report 59.94 Hz as 59.
constexpr double automatic_tolerance = 1.2;
constexpr double forced_tolerance = 6;

/// How far the loop can be pulled, as a share of its period, and how hard.
constexpr double pull_range = 0.012;
constexpr double pull_gain = 0.1;

/// A frame starts this share of a refresh before the one that is to show it.
constexpr double head_start = 0.75;

/// A quarter of a second.
constexpr unsigned most_frames_at_once = 15;

constexpr double frames_averaged = 16;

} // namespace

FramePacer::FramePacer(Pacing pacing, double display_hertz) {
  const double multiple = std::max(1.0, std::round(display_hertz / usual_hertz));
  const double hertz = display_hertz / multiple;
  const double distance = std::abs(hertz - usual_hertz);
  const double tolerance = pacing == Pacing::Locked ? forced_tolerance : automatic_tolerance;
  if (pacing != Pacing::Exact && distance <= tolerance) {
    refreshes_per_frame_ = static_cast<unsigned>(multiple);
    period_ = average_period_ = Seconds(1 / (distance <= 1 ? usual_hertz : hertz));
  }
}

unsigned FramePacer::frames_due(Seconds now) {
  if (now < next_frame_) {
    return 0;
  }
  const double due = 1 + std::floor((now - next_frame_) / period_);
  if (due > most_frames_at_once) {
    next_frame_ = now + period_;
    return 1;
  }
  next_frame_ += due * period_;
  return static_cast<unsigned>(due);
}

void FramePacer::presented(Seconds now) {
  if (!locked()) {
    return;
  }
  const Seconds ideal = now + period_ - head_start * period_ / refreshes_per_frame_;
  const Seconds limit = pull_range * period_;
  const Seconds pull = std::clamp(pull_gain * (ideal - next_frame_), -limit, limit);
  next_frame_ += pull;
  average_period_ += (period_ + pull - average_period_) / frames_averaged;
}

} // namespace waka::play
