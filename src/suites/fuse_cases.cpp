#include "suites/fuse.hpp"

#include <bitset>
#include <memory>

namespace waka::suites {
namespace {

/// What Fuse fills memory with before each case.
std::unique_ptr<Memory> fuse_background() {
  auto memory = std::make_unique<Memory>();
  for (std::size_t address = 0; address < memory->size(); ++address) {
    (*memory)[address] = std::array<u8, 4>{0xDE, 0xAD, 0xBE, 0xEF}[address % 4];
  }
  return memory;
}

CycleKind kind_of(const FuseEvent& event, const FuseEvent* previous) {
  if (event.type == "MR") {
    const bool lasts_four =
        previous != nullptr && previous->type == "MC" && previous->time + 4 == event.time;
    return lasts_four ? CycleKind::Fetch : CycleKind::Read;
  }
  if (event.type == "MW") {
    return CycleKind::Write;
  }
  return event.type == "PR" ? CycleKind::In : CycleKind::Out;
}

CaseOutcome fuse_outcome(const FuseCase& fuse) {
  CaseOutcome outcome{.known =
                          every_aspect - Aspects{Aspect::Q, Aspect::AfterEi, Aspect::AfterLoadAIr,
                                                 Aspect::Pins, Aspect::Answer},
                      .state = case_state_of(fuse.final.registers),
                      .ram = fuse.final.memory,
                      .t_states = fuse.final.t_states};
  if (!fuse.has_memptr) {
    outcome.known -= {Aspect::Wz};
  }
  const FuseEvent* previous = nullptr;
  for (const FuseEvent& event : fuse.events) {
    if (!event.is_contention()) {
      const CycleKind kind = kind_of(event, previous);
      outcome.cycles.push_back(
          {event.time - fuse_stamp_delay(kind), kind, event.address, event.data});
    }
    previous = &event;
  }
  outcome.ports = ports_of(outcome.cycles);
  return outcome;
}

/// Fuse runs for a time, over filled memory, with ports that read as their high byte. A trial on
/// our core turns that into steps and lists, which any core can follow.
CaseSetup fuse_setup(const FuseCase& fuse, const Memory& background) {
  const auto trial = std::make_unique<RecordingMachine>();
  trial->cpu = {fuse.initial.registers};
  trial->memory = background;
  store_bytes(trial->memory, fuse.initial.memory);
  CaseSetup setup{.state = case_state_of(fuse.initial.registers),
                  .ram = fuse.initial.memory,
                  .plan = {.steps = 0}};
  for (; trial->cpu.now < fuse.initial.t_states; ++setup.plan.steps) {
    trial->whole_step();
  }
  setup.ports = ports_of(trial->cycles);

  std::bitset<std::tuple_size_v<Memory>> listed;
  for (const MemoryByte& byte : fuse.initial.memory) {
    listed.set(byte.address);
  }
  const auto list = [&](u16 address) {
    if (!listed[address]) {
      listed.set(address);
      setup.ram.push_back({address, background[address]});
    }
  };
  for (const Cycle& cycle : trial->cycles) {
    if (cycle.kind != CycleKind::In && cycle.kind != CycleKind::Out) {
      list(cycle.address);
    }
  }
  for (const MemoryByte& byte : fuse.final.memory) {
    list(byte.address);
  }
  return setup;
}

} // namespace

std::vector<TestCase> read_fuse_cases(const VectorText& input, const VectorText& expected) {
  std::vector<TestCase> cases;
  const std::unique_ptr<const Memory> background = fuse_background();
  for (FuseCase& fuse : parse_fuse(input, expected)) {
    std::string correction = correct_fuse_case(fuse);
    cases.push_back({fuse.name, SuiteKind::Fuse, fuse_setup(fuse, *background), fuse_outcome(fuse),
                     std::move(correction)});
  }
  return cases;
}

} // namespace waka::suites
