// Going through a run one step at a time.
#pragma once

#include "board/machine.hpp"

#include <algorithm>

namespace waka::history {

constexpr Tick start_of_frame(u64 frame) {
  return board::end_of_frame(frame - 1);
}

/// The start of the frame that is `frames` before the one of `time`, or power-on.
constexpr Tick frames_before(Tick time, u64 frames) {
  const u64 done = board::frame_at(time) - 1;
  return board::end_of_frame(done - std::min(done, frames));
}

/// Whether the Z80 is halted, and the next step will leave it so.
constexpr bool asleep(const board::State& state) {
  return state.cpu.registers.halted() && !state.interrupt_due();
}

/// A deadline that takes one step or, in a HALT, as many as surely come before the interrupt.
constexpr Tick next_stride(const board::State& state, Tick limit) {
  constexpr Tick margin = 8; // The interrupt is taken this near to the frame's edge.
  const bool past_edge = state.now() >= start_of_frame(state.frame()) + margin;
  const Tick safe = asleep(state) && past_edge ? board::end_of_frame(state.frame()) - margin : 0;
  return std::max(state.now() + 1, std::min(limit, safe));
}

const board::AddressSet& every_address();

/// Takes a `Timeline` or a `Rerun` one stride on. The fetches of a HALT come as one long step.
template <class Runner> board::Step stride(Runner& runner, Tick limit) {
  const board::State& state = runner.state();
  const Tick deadline = next_stride(state, limit);
  if (deadline == state.now() + 1) {
    return runner.step();
  }
  board::Step step{
      .kind = board::Step::Kind::Halt, .pc = state.cpu.registers.pc, .start = state.now()};
  runner.run_until(deadline, every_address()); // An edit can end a HALT.
  step.end = state.now();
  return step;
}

} // namespace waka::history
