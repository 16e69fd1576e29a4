#include "suites/foreign/stretch.hpp"

#include "suites/diagnosis.hpp"
#include "z80/opcode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace waka::suites {
namespace {

/// Where the step that made these cycles found a HALT, if it did.
std::optional<u16> halt_address(std::span<const Cycle> cycles) {
  const auto opcode = std::ranges::find_if_not(cycles, z80::is_index_prefix, &Cycle::data);
  return opcode != cycles.end() && opcode->data == halt_opcode ? std::optional(opcode->address)
                                                               : std::nullopt;
}

CaseOutcome outcome_of_step(Aspects known, const z80::Registers& registers,
                            std::vector<Cycle> cycles, Tick start, Tick end) {
  CaseOutcome outcome{.known = known, .state = {registers}, .t_states = end - start};
  for (Cycle& cycle : cycles) {
    cycle.start -= start;
  }
  outcome.take_cycles(std::move(cycles));
  return outcome;
}

} // namespace

std::string RecentSteps::describe() const {
  std::string text;
  for (u64 index = count_ - std::min<u64>(count_, steps_.size()); index < count_; ++index) {
    const StepRecord& step = steps_[index % steps_.size()];
    text += fmt::format("  {:<36} {}\n", describe_instruction(step.bytes, step.cpu.registers.pc),
                        describe_registers(step.cpu.registers, step.bytes));
  }
  return text;
}

StretchRunner::StretchRunner(LoadedCore& theirs, std::function<void(const StepRecord&)> announce)
    : theirs_(theirs), announce_(std::move(announce)) {
  ours_.read_port = [](u16) { return u8{0xFF}; };
}

std::string StretchRunner::run(const StretchOrder& order, FlatMachine& machine) {
  order_ = order;
  compared_ = theirs_.claims().aspects - order.ignored;
  if (order.load) {
    theirs_.set(machine.cpu.registers);
    ours_.cpu = machine.cpu;
    theirs_.now = machine.cpu.now;
    theirs_.memory = ours_.memory = machine.memory;
  }
  if (order.lockstep) {
    return run_in_lockstep(machine);
  }
  run_alone(machine);
  return {};
}

void StretchRunner::run_alone(FlatMachine& machine) {
  std::optional<u16> halt;
  while (!halt && theirs_.now < order_.deadline) {
    if (order_.announce) {
      const z80::Registers registers = theirs_.get();
      announce_({{registers, theirs_.now}, instruction_bytes(theirs_.memory, registers.pc)});
    }
    theirs_.cycles.clear();
    theirs_.step();
    halt = halt_address(theirs_.cycles);
  }
  machine.cpu = {theirs_.get(), theirs_.now};
  machine.memory = theirs_.memory;
  if (halt) { // Cores differ in where they leave PC.
    machine.cpu.registers.pc = static_cast<u16>(*halt + 1);
    machine.cpu.registers.boundary = z80::Boundary::Halted;
  }
}

std::string StretchRunner::run_in_lockstep(FlatMachine& machine) {
  std::string report;
  while (report.empty() && !ours_.cpu.registers.halted() && ours_.cpu.now < order_.deadline) {
    const StepRecord& step =
        recent_.add({ours_.cpu, instruction_bytes(ours_.memory, ours_.cpu.registers.pc)});
    if (order_.announce) {
      announce_(step);
    }
    ours_.cycles.clear();
    theirs_.cycles.clear();
    theirs_.now = ours_.cpu.now;
    ours_.whole_step();
    if (ours_.cpu.registers.halted()) {
      break; // That is our way into the BDOS, and no part of the program.
    }
    theirs_.step();
    const z80::Registers theirs = theirs_.get();
    take_over_ignored(theirs);
    if (!plainly_agrees(theirs)) {
      report = describe_difference(step, theirs);
    }
  }
  machine.cpu = ours_.cpu;
  machine.memory = ours_.memory;
  return report;
}

/// Or else PUSH AF and LD A,R would turn what is ignored into differences that are not.
void StretchRunner::take_over_ignored(const z80::Registers& theirs) {
  z80::Registers& ours = ours_.cpu.registers;
  if (order_.ignored.has(Aspect::Xy)) {
    ours.f = with_xy_of(theirs.f, ours.f);
  }
  if (order_.ignored.has(Aspect::R)) {
    ours.r = theirs.r;
  }
}

/// A quick test that may say no too often, but never yes.
bool StretchRunner::plainly_agrees(const z80::Registers& theirs) const {
  z80::Registers ours = ours_.cpu.registers;
  ours.boundary = theirs.boundary;
  ours.wz = compared_.has(Aspect::Wz) ? ours.wz : theirs.wz;
  ours.q = compared_.has(Aspect::Q) ? ours.q : theirs.q;
  const auto same_cycle = [this](Cycle our, const Cycle& their) {
    our.start = compared_.has(Aspect::AccessTimes) ? our.start : their.start;
    if (!compared_.has(Aspect::Pins) && our.kind == CycleKind::Fetch) {
      our.kind = their.kind == CycleKind::Read ? CycleKind::Read : CycleKind::Fetch;
      our.refresh = their.refresh;
    }
    return our == their;
  };
  const auto is_among_theirs = [&](const Cycle& our) {
    return std::ranges::any_of(theirs_.cycles, std::bind_front(same_cycle, our));
  };
  return ours == theirs && (!compared_.has(Aspect::TStates) || ours_.cpu.now == theirs_.now) &&
         (std::ranges::equal(ours_.cycles, theirs_.cycles, same_cycle) ||
          (!compared_.has(Aspect::AccessOrder) && ours_.cycles.size() == theirs_.cycles.size() &&
           std::ranges::all_of(ours_.cycles, is_among_theirs)));
}

/// Empty if they agree after all.
std::string StretchRunner::describe_difference(const StepRecord& step,
                                               const z80::Registers& theirs) const {
  const Tick start = step.cpu.now;
  TestCase test{.suite = SuiteKind::Lockstep,
                .setup = {.state = {step.cpu.registers}},
                .expected = outcome_of_step(compared_, ours_.cpu.registers, ours_.cycles, start,
                                            ours_.cpu.now)};
  CaseOutcome actual = outcome_of_step(compared_, theirs, theirs_.cycles, start, theirs_.now);
  std::vector<MemoryByte> written = std::exchange(test.expected.ram, {});
  std::ranges::copy(std::exchange(actual.ram, {}), std::back_inserter(written));
  for (const MemoryByte& byte : written) {
    test.expected.ram.push_back({byte.address, ours_.memory[byte.address]});
    actual.ram.push_back({byte.address, theirs_.memory[byte.address]});
  }
  u16 address = step.cpu.registers.pc;
  for (const u8 byte : step.bytes) {
    test.setup.ram.push_back({address++, byte});
  }

  const CaseDifference difference(test, actual, order_.ignored);
  if (difference.differing().empty()) {
    return {};
  }
  const Finding finding = diagnose(difference).front();
  const std::string instruction = describe_instruction(step.bytes, step.cpu.registers.pc);
  return fmt::format("The cores first differ at T-state {}, in {}: {}\n{}\n"
                     "The last instructions, with the registers before each:\n{}\n{}",
                     start, instruction, finding.detail,
                     finding.rule.empty() ? "" : fmt::format("{}\n", finding.rule),
                     recent_.describe(),
                     difference.describe().report(step.bytes, step.cpu.registers.pc));
}

} // namespace waka::suites
