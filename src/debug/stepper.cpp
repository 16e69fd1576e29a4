#include "debug/stepper.hpp"

#include <vector>

namespace waka::debug {

Tick Stepper::position_before(const history::Timeline& timeline, u64 count) const {
  Tick end = timeline.now();
  while (count > 0 && end > timeline.earliest()) {
    history::Rerun rerun = timeline.revisit(history::frames_before(end, 1));
    std::vector<Tick> positions;
    while (rerun.now() < end) {
      positions.push_back(rerun.now());
      step(rerun.state(), [&](Tick deadline) {
        rerun.run_until(deadline);
        return true;
      });
    }
    const std::size_t taken = std::min<u64>(count, positions.size());
    end = positions[positions.size() - taken];
    count -= taken;
  }
  return end;
}

} // namespace waka::debug
