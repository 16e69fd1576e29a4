#pragma once

#include "machine.hpp"

#include <algorithm>
#include <limits>

namespace waka::board {

/// Decides when to look for an idle loop, since a look costs as much as many instructions: at a
/// HALT, after some laps of a loop that `Roms` has marked, and now and then for any other.
class IdleSearch {
public:
  IdleSearch(const Shortcuts& shortcuts, Tick now)
      : enabled_(shortcuts.idle_loops), interval_(shortcuts.threaded_code ? 25'000 : 3000),
        next_look_(now + interval_) {}

  bool due(const State& state) const {
    return state.now() >= next_look() || (enabled_ && state.cpu.registers.halted());
  }

  Tick next_look() const { return enabled_ ? next_look_ : std::numeric_limits<Tick>::max(); }
  unsigned laps() const { return laps_; }

  void suspect() { next_look_ = 0; }

  /// A marked loop that proves not to be idle is given longer each time.
  void looked(Tick now, bool found) {
    next_look_ = now + interval_;
    laps_ = found ? fewest_laps : std::min(4 * laps_, most_laps);
  }

private:
  static constexpr unsigned fewest_laps = 3;
  static constexpr unsigned most_laps = 1000;

  bool enabled_;
  Tick interval_;
  Tick next_look_;
  unsigned laps_ = fewest_laps;
};

} // namespace waka::board
