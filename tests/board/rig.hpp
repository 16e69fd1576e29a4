#pragma once

#include "board/machine.hpp"
#include "support/programs.hpp"

namespace waka::board {

/// Makes a machine's own Z80 read and write on chosen T-states, by steering it to single
/// instructions that lie at 0200 in its ROM.
class Rig {
public:
  explicit Rig(const Chips& chips = {});

  Machine machine;

  const State& state() const { return machine.state(); }

  /// Idles until exactly `time`. Up to 21 T may be needed to get in step.
  void wait_until(Tick time);

  u8 read(unsigned address);
  void write(unsigned address, unsigned value);

  /// A write whose T1 is `start`.
  void write_at(Tick start, unsigned address, unsigned value);

  /// Takes one step at `address`.
  Step step_at(unsigned address);

  void change_registers(auto change) {
    z80::Registers registers = state().cpu.registers;
    change(registers);
    machine.set_registers(registers);
  }

private:
  void jump(unsigned address);
};

} // namespace waka::board
