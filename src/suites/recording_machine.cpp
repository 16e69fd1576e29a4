#include "suites/recording_machine.hpp"

#include "z80/cpu.hpp"

namespace waka::suites {
namespace {

class ScriptedBus {
public:
  explicit ScriptedBus(RecordingMachine& machine) : machine_(machine) {}

  z80::Reply fetch(Tick start, u16 address, u16 refresh) {
    return record({start, CycleKind::Fetch, address, machine_.memory[address], refresh});
  }

  z80::Reply read(Tick start, u16 address) {
    return record({start, CycleKind::Read, address, machine_.memory[address]});
  }

  unsigned write(Tick start, u16 address, u8 data) {
    machine_.memory[address] = data;
    return record({start, CycleKind::Write, address, data}).waits;
  }

  z80::Reply in(Tick start, u16 port) {
    return record({start, CycleKind::In, port, machine_.read_port(port)});
  }

  unsigned out(Tick start, u16 port, u8 data) {
    return record({start, CycleKind::Out, port, data}).waits;
  }

  bool interrupt(Tick sample) const {
    return sample >= machine_.interrupt_from && sample < machine_.interrupt_until;
  }

  z80::Reply acknowledge(Tick start, u16 address, u16 refresh) {
    return record({start, CycleKind::Acknowledge, address, machine_.interrupt_vector, refresh});
  }

  bool take_nmi(Tick sample) {
    const bool pending = machine_.nmi_from && sample >= *machine_.nmi_from;
    if (pending) {
      machine_.nmi_from.reset();
    }
    return pending;
  }

private:
  // A copy in each of a thousand instructions would only slow the build.
  [[gnu::noinline]] z80::Reply record(Cycle cycle) {
    machine_.cycles.push_back(cycle);
    return {cycle.data, machine_.waits ? machine_.waits(cycle) : 0};
  }

  RecordingMachine& machine_;
};

} // namespace

void wipe(Memory& memory, std::span<const MemoryByte> stored, std::span<const Cycle> cycles) {
  for (const MemoryByte& byte : stored) {
    memory[byte.address] = 0;
  }
  for (const Cycle& cycle : cycles) {
    memory[cycle.address] = 0;
  }
}

void RecordingMachine::whole_step() {
  std::size_t steps = 0; // Memory may hold nothing but prefixes.
  do {
    step();
  } while (cpu.registers.within_prefix_chain() && ++steps < memory.size());
}

void RecordingMachine::run_until(Tick deadline) {
  ScriptedBus bus(*this);
  z80::run_until(cpu, bus, deadline);
}

} // namespace waka::suites
