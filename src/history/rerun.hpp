#pragma once

#include "history/event.hpp"

namespace waka::history {

/// A scratch machine that goes through logged events again, for an observer to watch. It runs as a
/// `Machine` does. One that came from a `Timeline` lasts until the timeline next changes.
class Rerun {
public:
  Rerun(board::Machine machine, std::span<const Event> pending);

  void run_until(Tick deadline) { advance(deadline, nullptr); }
  bool run_until(Tick deadline, const board::AddressSet& stops) {
    return advance(deadline, &stops);
  }
  board::Step step();

  void set_outputs(board::Outputs outputs) { machine_.set_outputs(outputs); }
  void set_tripwire(board::Tripwire* tripwire) { machine_.set_tripwire(tripwire); }

  const board::Machine& machine() const { return machine_; }
  const board::State& state() const { return machine_.state(); }
  Tick now() const { return state().now(); }

private:
  bool advance(Tick deadline, const board::AddressSet* stops);
  void arrive() { pending_ = pending_.subspan(apply_due(pending_, machine_)); }

  board::Machine machine_;
  std::span<const Event> pending_;
};

/// `Machine::run_until`, with `stops` if there are any.
inline void run_machine(board::Machine& machine, Tick deadline, const board::AddressSet* stops) {
  if (stops) {
    machine.run_until(deadline, *stops);
  } else {
    machine.run_until(deadline);
  }
}

} // namespace waka::history
