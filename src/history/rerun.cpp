#include "history/rerun.hpp"

#include <algorithm>
#include <utility>

namespace waka::history {

Rerun::Rerun(board::Machine machine, std::span<const Event> pending)
    : machine_(std::move(machine)), pending_(pending) {
  arrive();
}

board::Step Rerun::step() {
  const board::Step taken = machine_.step();
  arrive();
  return taken;
}

bool Rerun::advance(Tick deadline, const board::AddressSet* stops) {
  bool stopped = false;
  while (now() < deadline && !stopped) {
    run_machine(machine_, std::min(deadline, next_time(pending_)), stops);
    arrive();
    stopped = board::at_stop(state(), stops); // After the events, since one may have moved PC.
  }
  return stopped;
}

} // namespace waka::history
