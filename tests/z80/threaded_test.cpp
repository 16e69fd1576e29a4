// The handlers of threaded code, on 64 KB of RAM in which each case's instruction is decoded.
#include "suites/run_vectors.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "z80/threaded/run.hpp"

#include <set>

namespace waka::z80::threaded {
namespace {

struct CaseMemory {
  std::array<u8, 0x10000 + longest_instruction> bytes{}; ///< The first few come again at the end.
  std::array<HandlerNumber, 0x10000> handlers{};
  const suites::CaseSetup* setup = nullptr;
  std::vector<suites::PortAccess> ports;
  std::vector<suites::MemoryByte> before; ///< Each cell that may have been written.

  void set(u16 address, u8 value) {
    bytes[address] = value;
    if (address < longest_instruction) {
      bytes[0x10000 + address] = value;
    }
  }
};

/// Every other block of four cells counts as plain RAM, so that all ways to memory are taken.
struct CaseBus {
  using Program = CaseMemory;

  CaseMemory* memory;

  const Program* program() const { return memory; }
  static bool in_plain_ram(u16 address, unsigned length) { return address % 8 + length <= 4; }
  static unsigned most_waits() { return 0; }

  u8* plain_ram(u16 address) const {
    note(address), note(detail::plus(address, 1));
    return &memory->bytes[address];
  }

  Reply fetch(Tick start, u16 address, u16 /*refresh*/) const { return read(start, address); }
  Reply read(Tick /*start*/, u16 address) const { return {memory->bytes[address]}; }

  unsigned write(Tick /*start*/, u16 address, u8 data) const {
    note(address);
    memory->bytes[address] = data;
    return 0;
  }

  Reply in(Tick /*start*/, u16 port) const {
    memory->ports.push_back({port, memory->setup->port_input(memory->ports.size()), false});
    return {memory->ports.back().data};
  }

  unsigned out(Tick /*start*/, u16 port, u8 data) const {
    memory->ports.push_back({port, data, true});
    return 0;
  }

  void note(u16 address) const { memory->before.push_back({address, memory->bytes[address]}); }
};

/// It leaves a case unchecked if the instruction has no handler.
class ThreadedCore final : public suites::TestedCore {
public:
  explicit ThreadedCore(std::set<HandlerNumber>& used) : used_(used) {}

  suites::CaseOutcome run(std::span<const suites::TestCase> cases) override {
    const suites::CaseSetup& setup = cases.front().setup;
    memory_.setup = &setup;
    for (const auto [address, value] : setup.ram) {
      memory_.set(address, value);
    }
    suites::CaseOutcome outcome;
    Cpu cpu{static_cast<const Registers&>(setup.state)};
    const u16 pc = cpu.registers.pc;
    memory_.handlers[pc] = decode(memory_.bytes[pc], memory_.bytes[pc + 1]);
    if (const CaseBus bus{&memory_}; can_run(cpu.registers, bus)) {
      used_.insert(memory_.handlers[pc]);
      threaded::run(cpu, bus, 1, nullptr, 2);
      outcome = {.known = suites::every_aspect - suites::trace_aspects,
                 .state = suites::case_state_of(cpu.registers),
                 .ports = std::exchange(memory_.ports, {}),
                 .t_states = cpu.now};
    }
    for (const auto [address, value] : std::exchange(memory_.before, {})) {
      if (memory_.bytes[address] != value) {
        outcome.ram.push_back({address, memory_.bytes[address]});
      }
    }
    for (const auto& cells : {setup.ram, outcome.ram}) {
      for (const suites::MemoryByte cell : cells) {
        memory_.set(cell.address, 0);
      }
    }
    return outcome;
  }

private:
  CaseMemory memory_;
  std::set<HandlerNumber>& used_;
};

TEST_CASE("threaded code has the final states and lengths of SingleStepTests") {
  const auto folder = test::test_data("z80-suites");
  if (!folder) {
    SKIP("WAKA_TEST_DATA has no SingleStepTests vectors; scripts/download-z80-suites gets them");
  }
  const bool whole = std::filesystem::exists(*folder / "single-step");
  std::set<HandlerNumber> used;
  suites::Totals totals;
  std::string first_failure;
  suites::run_vectors({.paths = {*folder / (whole ? "single-step" : "single-step-200.tar.zst")},
                       .make_core = [&] { return std::make_unique<ThreadedCore>(used); }},
                      [&](const suites::FileResult& file) {
                        totals.add(file);
                        for (const suites::CaseResult& result : file.cases) {
                          if (result.failed() && first_failure.empty()) {
                            first_failure = result.name + "\n" + result.failure;
                          }
                        }
                      });
  INFO(first_failure);
  CHECK(totals.failed == 0);

  // Of the 1,604 files, 334 are of a DD or an FD that changes nothing, which `z80::step` runs.
  const u64 cases_in_a_file = whole ? 1000 : 200;
  CHECK(totals.passed == (1604 - 334) * cases_in_a_file);
  CHECK(totals.unchecked == 334 * cases_in_a_file);

  // That is every handler but those of the ED page's 48 opcodes that do nothing.
  std::set<HandlerNumber> all;
  for (unsigned bytes = 0; bytes < 0x10000; ++bytes) {
    all.insert(decode(high_byte(bytes), low_byte(bytes)));
  }
  all.erase(unhandled);
  CHECK(used.size() == all.size() - 48);
}

} // namespace
} // namespace waka::z80::threaded
