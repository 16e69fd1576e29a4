#pragma once

#include "debug/steps.hpp"
#include "history/timeline.hpp"

#include <set>

namespace waka::debug {

/// Decides how far one step goes, the same forwards and backwards. It is one step of the machine,
/// except that a HALT is crossed at once: up to the interrupt, the end of the frame, or a place in
/// it where the user has been.
class Stepper {
public:
  /// Call this wherever the user stands.
  void stand_at(Tick time) { resting_places_.insert(time); }

  /// Takes a step with `run_until`, which moves `state` on and returns false to cut the step short.
  void step(const board::State& state, const auto& run_until) const {
    const auto rest = resting_places_.upper_bound(state.now());
    const Tick limit = std::min(board::end_of_frame(state.frame()),
                                rest == resting_places_.end() ? history::never : *rest);
    while (run_until(history::next_stride(state, limit)) && history::asleep(state) &&
           state.now() < limit) {
    }
  }

  /// A count of steps backwards, as far as it has come.
  struct Countdown {
    Tick position;
    u64 left;
    bool begun = false;
  };

  /// Counts back through one stretch of the history. Returns whether it has arrived, if only at
  /// the earliest position.
  bool count_back(const history::Timeline& timeline, Countdown& countdown) const;

  /// The position `count` steps before now, or the earliest.
  Tick position_before(const history::Timeline& timeline, u64 count) const;

private:
  std::vector<Tick> positions_until(history::Rerun& rerun, Tick end) const;

  std::set<Tick> resting_places_;
};

} // namespace waka::debug
