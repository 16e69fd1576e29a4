#pragma once

#include "debug/call_stack.hpp"
#include "debug/sweep.hpp"
#include "symbols/table.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace waka::debug {

struct RoutineTime {
  std::optional<u16> address; ///< None for code outside any call.
  u64 calls = 0;
  Tick own = 0;   ///< In its own instructions, and those that it jumps to.
  Tick total = 0; ///< With what it calls, but without interrupts.

  std::string name(const symbols::Table& symbols) const;
};

/// Where the T-states went. `halted` and every routine's `own` add up to `span`.
struct TimeSpent {
  Tick span = 0;
  Tick halted = 0;                   ///< In HALT, or held in reset.
  std::vector<RoutineTime> routines; ///< Most `own` first.

  double percent(Tick part) const {
    return span == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(span);
  }
};

/// Measures the last `frames` frames, up to now. Nothing needs to have been switched on for it.
class Profiler {
public:
  Profiler(const history::Timeline& timeline, u64 frames);

  /// Measures one more stretch, and returns whether that was the last.
  bool go_on(const history::Timeline& timeline);

  TimeSpent result() const;

private:
  void charge(Tick time);
  void take_step(history::Rerun& rerun);

  Sweep sweep_;
  std::optional<CallTracker> tracker_;
  TimeSpent spent_;
  std::map<std::optional<u16>, RoutineTime> times_;
};

/// The same in one go.
TimeSpent measure_routines(const history::Timeline& timeline, u64 frames);

} // namespace waka::debug
