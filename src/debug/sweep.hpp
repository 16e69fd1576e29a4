// Going through a long part of the history a stretch at a time, so that a break is answered.
#pragma once

#include "history/stride.hpp"
#include "history/timeline.hpp"

namespace waka::debug {

/// A way forwards through the history. It holds only times, so the timeline may change meanwhile.
struct Sweep {
  Tick position = 0;
  Tick end = 0;

  bool done() const { return position >= end; }

  /// It ends at a snapshot, from which the next can begin at no cost.
  Tick stretch_end() const {
    return std::min(end, (history::checkpoints_by(position) + 2) * history::checkpoint_period);
  }

  /// Calls `move` to take a `Rerun` on, until that is at the end of a stretch. Returns `done`.
  bool go_on(const history::Timeline& timeline, const auto& move) {
    const Tick limit = stretch_end();
    history::Rerun rerun = timeline.revisit(position);
    while (rerun.now() < limit) {
      move(rerun);
    }
    position = rerun.now();
    return done();
  }
};

} // namespace waka::debug
