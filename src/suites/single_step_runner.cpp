#include "suites/comparison.hpp"
#include "suites/recording_machine.hpp"
#include "suites/single_step.hpp"

#include <fmt/core.h>

#include <memory>

namespace waka::suites {
namespace {

/// How the suite draws a machine cycle. Each strobe lasts one T-state, and a byte that is read
/// appears in the next.
struct CycleShape {
  std::array<char, 4> strobes;
  unsigned strobe_time;
  unsigned data_time;
};

constexpr CycleShape shape_of(CycleKind kind) {
  switch (kind) {
  case CycleKind::Write: return {{'-', 'w', 'm', '-'}, 1, 1};
  case CycleKind::In: return {{'r', '-', '-', 'i'}, 2, 3};
  case CycleKind::Out: return {{'-', 'w', '-', 'i'}, 2, 2};
  default: return {{'r', '-', 'm', '-'}, 1, 2};
  }
}

/// One row for each T-state. An address stays on the bus until the next takes its place.
std::vector<Pins> expand_to_pins(const std::vector<Cycle>& cycles, Tick end) {
  std::vector<Pins> rows(end);
  for (const Cycle& cycle : cycles) {
    for (Tick time = cycle.start; time < end; ++time) {
      const bool refreshing = cycle.kind == CycleKind::Fetch && time >= cycle.start + 2;
      rows[time].address = refreshing ? cycle.refresh : cycle.address;
    }
    const CycleShape shape = shape_of(cycle.kind);
    rows[cycle.start + shape.strobe_time].strobes = shape.strobes;
    rows[cycle.start + shape.data_time].data = cycle.data;
  }
  return rows;
}

bool pins_agree(const Pins& expected, const Pins& actual) {
  return expected.strobes == actual.strobes &&
         (!expected.address || expected.address == actual.address) &&
         (!expected.data || expected.data == actual.data);
}

Trace describe_pins(const std::vector<Pins>& rows) {
  Trace trace;
  for (const Pins& pins : rows) {
    trace.emplace(trace.size(),
                  fmt::format("{} {} {}",
                              pins.address ? fmt::format("{:04X}", *pins.address) : "....",
                              pins.data ? fmt::format("{:02X}", *pins.data) : "..",
                              std::string_view(pins.strobes.data(), pins.strobes.size())));
  }
  return trace;
}

void compare_pins(Comparison& comparison, const std::vector<Pins>& expected,
                  const std::vector<Pins>& actual) {
  comparison.number("T-states", expected.size(), actual.size());
  const auto [in_expected, in_actual] = std::ranges::mismatch(expected, actual, pins_agree);
  if (in_expected != expected.end() || in_actual != actual.end()) {
    comparison.traces_differ(in_expected - expected.begin(), describe_pins(expected),
                             describe_pins(actual));
  }
}

std::vector<PortAccess> port_accesses(const std::vector<Cycle>& cycles) {
  std::vector<PortAccess> accesses;
  for (const Cycle& cycle : cycles) {
    if (cycle.kind == CycleKind::In || cycle.kind == CycleKind::Out) {
      accesses.push_back({cycle.address, cycle.data, cycle.kind == CycleKind::Out});
    }
  }
  return accesses;
}

std::string describe_ports(const std::vector<PortAccess>& accesses) {
  std::string text;
  for (const PortAccess& access : accesses) {
    text += fmt::format("{}{} {:04X} {:02X}", text.empty() ? "" : ", ",
                        access.is_write ? "out" : "in", access.port, access.data);
  }
  return text.empty() ? "none" : text;
}

Comparison compare_single_step(const SingleStepCase& test, const RecordingMachine& machine) {
  const z80::Registers& actual = machine.cpu.registers;
  Comparison comparison;
  comparison.registers(test.final.registers, actual);
  comparison.flag("ei", test.final.after_ei, actual.boundary == z80::Boundary::AfterEi);
  comparison.flag("p", test.final.after_load_a_ir, actual.boundary == z80::Boundary::AfterLoadAIr);
  for (const auto [address, value] : test.final.ram) {
    comparison.memory(address, value, machine.memory[address]);
  }
  comparison.text("ports", describe_ports(test.ports),
                  describe_ports(port_accesses(machine.cycles)));
  compare_pins(comparison, test.pins, expand_to_pins(machine.cycles, machine.cpu.now));
  return comparison;
}

/// Finds the machine's memory clear, and leaves it so. The initial `ei` and `p` bear only on
/// interrupts, of which the suite has none.
CaseResult run_single_step_case(const SingleStepCase& test, RecordingMachine& machine) {
  machine.cpu = {test.initial.registers};
  machine.cycles.clear();
  machine.read_port = [&test](u16) { return test.ports.empty() ? u8{0xFF} : test.ports[0].data; };
  for (const auto [address, value] : test.initial.ram) {
    machine.memory[address] = value;
  }
  const u16 pc = test.initial.registers.pc;
  const InstructionBytes instruction = instruction_bytes(machine.memory, pc);

  machine.step();
  CaseResult result{test.name, compare_single_step(test, machine).report(instruction, pc)};

  for (const MemoryByte& byte : test.initial.ram) {
    machine.memory[byte.address] = 0;
  }
  for (const Cycle& cycle : machine.cycles) {
    machine.memory[cycle.address] = 0;
  }
  return result;
}

} // namespace

FileResult run_single_step(const Document& json, const Filter& filter) {
  FileResult result{json.source};
  const auto machine = std::make_unique<RecordingMachine>();
  parse_single_step(json, [&](const SingleStepCase& test) {
    if (filter.takes(test.name)) {
      result.cases.push_back(run_single_step_case(test, *machine));
    }
  });
  return result;
}

} // namespace waka::suites
