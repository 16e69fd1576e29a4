#include "suites/flat_machine.hpp"

#include "z80/cpu.hpp"

namespace waka::suites {
namespace {

struct FlatBus {
  Memory& memory;

  z80::Reply fetch(Tick, u16 address, u16 /*refresh*/) const { return {memory[address]}; }
  z80::Reply read(Tick, u16 address) const { return {memory[address]}; }

  unsigned write(Tick, u16 address, u8 data) {
    memory[address] = data;
    return 0;
  }

  static z80::Reply in(Tick, u16 /*port*/) { return {}; }
  static unsigned out(Tick, u16 /*port*/, u8 /*data*/) { return 0; }
};

} // namespace

void FlatMachine::run_until(Tick deadline) {
  FlatBus bus{memory};
  z80::run_until(cpu, bus, deadline,
                 [](const z80::Registers& registers) { return registers.halted(); });
}

} // namespace waka::suites
