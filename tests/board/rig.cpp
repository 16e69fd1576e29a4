#include "rig.hpp"

#include <algorithm>
#include <stdexcept>

namespace waka::board {
namespace {

// HALT; LD B,0; LD A,(HL); LD (HL),A
constexpr std::array<u8, 5> rig_code{0x76, 0x06, 0x00, 0x7E, 0x77};
constexpr unsigned rig_halt = 0x200;
constexpr unsigned rig_seven_t_states = 0x201;
constexpr unsigned rig_read = 0x203;
constexpr unsigned rig_write = 0x204;

Chips with_rig_code(Chips chips) {
  std::ranges::copy(rig_code, &chips.program[rig_halt]);
  return chips;
}

} // namespace

Rig::Rig(const Chips& chips) : machine(with_rig_code(chips)) {}

void Rig::wait_until(Tick time) {
  while (state().now() < time && (time - state().now()) % 4 != 0) {
    step_at(rig_seven_t_states);
  }
  jump(rig_halt);
  machine.run_until(time);
  if (state().now() != time) {
    throw std::logic_error("the rig cannot reach that T-state");
  }
}

u8 Rig::read(unsigned address) {
  change_registers([=](z80::Registers& registers) { registers.hl = static_cast<u16>(address); });
  step_at(rig_read);
  return state().cpu.registers.a;
}

void Rig::write(unsigned address, unsigned value) {
  change_registers([=](z80::Registers& registers) {
    registers.hl = static_cast<u16>(address);
    registers.a = low_byte(value);
  });
  jump(rig_write);
  machine.run_until(state().now() + 1);
}

void Rig::write_at(Tick start, unsigned address, unsigned value) {
  wait_until(start - 4);
  write(address, value);
}

Step Rig::step_at(unsigned address) {
  jump(address);
  return machine.step();
}

void Rig::jump(unsigned address) {
  change_registers([=](z80::Registers& registers) {
    registers.pc = static_cast<u16>(address);
    registers.boundary = z80::Boundary::Plain;
  });
}

} // namespace waka::board
