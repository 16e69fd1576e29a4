#include "suites/comparison.hpp"
#include "suites/fuse.hpp"
#include "suites/recording_machine.hpp"

#include <fmt/core.h>

#include <memory>

namespace waka::suites {
namespace {

/// Fuse stamps a memory access with the end of its cycle, and a port access with its second
/// T-state.
FuseEvent as_fuse_event(const Cycle& cycle) {
  switch (cycle.kind) {
  case CycleKind::Read: return {cycle.start + 3, "MR", cycle.address, cycle.data};
  case CycleKind::Write: return {cycle.start + 3, "MW", cycle.address, cycle.data};
  case CycleKind::In: return {cycle.start + 1, "PR", cycle.address, cycle.data};
  case CycleKind::Out: return {cycle.start + 1, "PW", cycle.address, cycle.data};
  default: return {cycle.start + 4, "MR", cycle.address, cycle.data};
  }
}

void add_event(Trace& trace, const FuseEvent& event) {
  std::string& entry = trace[event.time];
  entry += fmt::format("{}{} {:04X} {:02X}", entry.empty() ? "" : ", ", event.type, event.address,
                       event.data);
}

void compare_events(Comparison& comparison, const FuseCase& test,
                    const std::vector<Cycle>& cycles) {
  Trace expected;
  for (const FuseEvent& event : test.events) {
    if (!event.is_contention()) {
      add_event(expected, event);
    }
  }
  Trace actual;
  for (const Cycle& cycle : cycles) {
    add_event(actual, as_fuse_event(cycle));
  }
  if (expected != actual) {
    const auto [in_expected, in_actual] = std::ranges::mismatch(expected, actual);
    comparison.traces_differ(std::min(in_expected == expected.end() ? never : in_expected->first,
                                      in_actual == actual.end() ? never : in_actual->first),
                             expected, actual);
  }
}

void store_bytes(Memory& memory, const std::vector<MemoryByte>& bytes) {
  for (const auto [address, value] : bytes) {
    memory[address] = value;
  }
}

/// What Fuse fills memory with before each case.
std::unique_ptr<Memory> fuse_background() {
  auto memory = std::make_unique<Memory>();
  for (std::size_t address = 0; address < memory->size(); ++address) {
    (*memory)[address] = std::array<u8, 4>{0xDE, 0xAD, 0xBE, 0xEF}[address % 4];
  }
  return memory;
}

void compare_memory(Comparison& comparison, const Memory& expected, const Memory& actual) {
  if (expected == actual) {
    return;
  }
  for (std::size_t address = 0; address < expected.size(); ++address) {
    comparison.memory(static_cast<u16>(address), expected[address], actual[address]);
  }
}

std::string run_fuse_case(const FuseCase& test, const Memory& background) {
  const auto machine = std::make_unique<RecordingMachine>();
  machine->cpu = {test.initial.registers};
  machine->memory = background;
  store_bytes(machine->memory, test.initial.memory);
  const auto expected_memory = std::make_unique<Memory>(machine->memory);
  store_bytes(*expected_memory, test.final.memory);
  const u16 pc = test.initial.registers.pc;
  const InstructionBytes instruction = instruction_bytes(machine->memory, pc);

  machine->run_until(test.initial.t_states);

  const z80::Registers& actual = machine->cpu.registers;
  z80::Registers expected = test.final.registers;
  expected.q = actual.q; // Neither edition lists it.
  if (!test.has_memptr) {
    expected.wz = actual.wz;
  }
  Comparison comparison;
  comparison.registers(expected, actual);
  comparison.flag("halted", expected.halted(), actual.halted());
  compare_memory(comparison, *expected_memory, machine->memory);
  comparison.number("T-states", test.final.t_states, machine->cpu.now);
  compare_events(comparison, test, machine->cycles);
  return comparison.report(instruction, pc);
}

} // namespace

FileResult run_fuse(const Document& input, const Document& expected, const Filter& filter) {
  FileResult result{input.source};
  const std::unique_ptr<const Memory> background = fuse_background();
  for (FuseCase& test : parse_fuse(input, expected)) {
    if (filter.takes(test.name)) {
      std::string correction = correct_fuse_case(test);
      result.cases.push_back({test.name, run_fuse_case(test, *background), std::move(correction)});
    }
  }
  return result;
}

} // namespace waka::suites
