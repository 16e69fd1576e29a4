#include "debug/stepper.hpp"

#include <utility>

namespace waka::debug {

/// Those from which a step is taken.
std::vector<Tick> Stepper::positions_until(history::Rerun& rerun, Tick end) const {
  std::vector<Tick> positions;
  while (rerun.now() < end) {
    positions.push_back(rerun.now());
    step(rerun.state(), [&](Tick deadline) {
      rerun.run_until(deadline);
      return true;
    });
  }
  return positions;
}

bool Stepper::count_back(const history::Timeline& timeline, Countdown& countdown) const {
  auto& [end, left, begun] = countdown;
  if (left > 0 && end > timeline.earliest()) {
    // Most counts are short, so the first stretch is.
    const Tick start = std::max(timeline.snapshot_before(end),
                                history::frames_before(end, std::exchange(begun, true) ? 128 : 1));
    history::Rerun rerun = timeline.revisit(start);
    const std::vector<Tick> positions = positions_until(rerun, end);
    const auto taken = static_cast<std::size_t>(std::min<u64>(left, positions.size()));
    end = positions[positions.size() - taken];
    left -= taken;
  }
  return left == 0 || end <= timeline.earliest();
}

Tick Stepper::position_before(const history::Timeline& timeline, u64 count) const {
  Countdown countdown{timeline.now(), count};
  while (!count_back(timeline, countdown)) {
  }
  return countdown.position;
}

} // namespace waka::debug
