// The fast path: the Z80 runs the handlers that `Roms` chose for its program.
#include "bus.hpp"
#include "machine.hpp"
#include "z80/threaded/run.hpp"

namespace waka::board {
namespace {

/// How long code in RAM runs on the plain path before the next look at where it is.
constexpr Tick ram_code_slice = 200;

} // namespace

/// Takes at least one step. What the handlers leave out goes to the plain path: interrupts, HALT,
/// code in RAM and code at a trap. Returns whether it ended in a polling loop, after `laps` of it.
bool Machine::run_threaded(Tick deadline, const AddressSet* stops, unsigned laps) {
  z80::Cpu& cpu = state_.cpu;
  const Bus bus(*this);
  const Tick undisturbed_until =
      cpu.registers.iff1 ? std::min(deadline, bus.no_interrupt_before(cpu.now)) : deadline;
  if (cpu.now < undisturbed_until && z80::threaded::can_run(cpu.registers, bus)) {
    return z80::threaded::run(cpu, bus, undisturbed_until, stops, laps);
  }
  const Tick length = on_shared_bus(cpu.registers.pc) ? ram_code_slice : 1;
  run_plain(std::min(deadline, cpu.now + length), stops, nullptr);
  return false;
}

} // namespace waka::board
