#pragma once

#include "history/timeline.hpp"
#include "support/scribbler.hpp"

namespace waka::test {

/// Runs for up to a frame and a half, and then may make any kind of change. It takes a `Machine`
/// too, which then checks a timeline without sharing any of its code.
template <class Target> void meddle(Target& target, Random& random) {
  target.run_until(target.state().now() + 1 + random.below(3 * board::t_states_per_frame / 2));
  const u8 value = random.byte();
  switch (random.below(40)) {
  case 0: target.reset(); break;
  case 1: target.set_bus_waits(value % 2 == 0); break;
  case 2: target.set_switches({value, value % 2 == 0}); break;
  case 3:
  case 4: target.poke(static_cast<u16>(0x4400 + random.below(0x400)), value); break;
  case 5:
    if constexpr (std::is_same_v<Target, board::Machine>) {
      z80::Registers registers = target.state().cpu.registers;
      registers.de = value;
      target.set_registers(registers);
    } else {
      target.set_register(history::Register::De, value);
    }
    break;
  case 6: target.set_sprites(value % 2 == 0 ? 8 : 6); break;
  default: target.set_controls(value % 3 == 0 ? value : target.state().controls);
  }
}

/// A timeline of the scribbler that has been meddled with for this many frames.
inline history::Timeline meddled_timeline(u64 frames, board::Outputs outputs = {}) {
  history::Timeline timeline(scribbler::machine(outputs));
  Random random(7);
  while (timeline.state().frames_done() < frames) {
    meddle(timeline, random);
  }
  return timeline;
}

inline bool same_moment(const board::Machine& a, const board::Machine& b) {
  return a.state() == b.state() && a.raster() == b.raster();
}

} // namespace waka::test
