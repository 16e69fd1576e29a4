#include "suites/foreign/library_core.hpp"

#include "suites/foreign/worker.hpp"

namespace waka::suites {
namespace {

/// Cases that are sent ahead, so that the worker need not wait for each.
constexpr std::size_t cases_in_a_batch = 250;

class LibraryCore final : public TestedCore {
public:
  explicit LibraryCore(const CoreLaunch& launch) : worker_(launch) {}

  CaseOutcome run(std::span<const TestCase> cases) override {
    if (!worker_.is_running()) {
      awaited_ = 0;
    }
    claims_ = worker_.start();
    if (!can_run(cases.front().setup)) {
      return {};
    }
    if (awaited_ == 0) {
      send(cases.first(std::min(cases.size(), cases_in_a_batch)));
    }
    --awaited_;
    CaseOutcome outcome{.known = claims_.aspects};
    std::vector<Cycle> cycles;
    z80::Registers registers;
    worker_.receive().get(outcome.t_states).get_list(cycles).get(registers);
    outcome.state = {registers};
    outcome.take_cycles(std::move(cycles));
    return outcome;
  }

private:
  bool can_run(const CaseSetup& setup) const {
    return !setup.state.in_halt && (claims_.interrupts || !setup.plan.has_interrupts());
  }

  void send(std::span<const TestCase> cases) {
    std::string packets;
    for (const TestCase& test : cases) {
      if (const CaseSetup& setup = test.setup; can_run(setup)) {
        PacketWriter packet(PacketKind::Case);
        packet.put(setup.state).put(setup.plan).put_list(setup.ram).put_list(setup.ports);
        packets += packet.bytes();
        ++awaited_;
      }
    }
    worker_.send(packets);
  }

  WorkerLink worker_;
  CoreClaims claims_;
  std::size_t awaited_ = 0;
};

} // namespace

std::unique_ptr<TestedCore> make_library_core(const CoreLaunch& launch) {
  return std::make_unique<LibraryCore>(launch);
}

} // namespace waka::suites
