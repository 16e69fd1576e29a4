// The Z80 at full speed, with nobody watching.
#include "bus.hpp"
#include "machine.hpp"
#include "z80/cpu.hpp"

namespace waka::board {

void Machine::run_cpu(Tick deadline) {
  Bus bus(*this);
  z80::run_until(state_.cpu, bus, deadline,
                 [](const z80::Registers& registers) { return registers.halted(); });
}

} // namespace waka::board
