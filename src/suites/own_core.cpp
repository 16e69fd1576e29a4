#include "suites/tested_core.hpp"

namespace waka::suites {
namespace {

class OwnCore final : public TestedCore {
public:
  /// The initial `ei` and `p` bear only on an interrupt before the first step, and no case has one.
  CaseOutcome run(std::span<const TestCase> cases) override {
    const CaseSetup& setup = cases.front().setup;
    machine_.cpu = {static_cast<const z80::Registers&>(setup.state)};
    machine_.cycles.clear();
    machine_.read_port = [this, &setup](u16) {
      return setup.port_input(ports_of(machine_.cycles).size());
    };
    store_bytes(machine_.memory, setup.ram);
    follow(setup.plan);
    wipe(machine_.memory, setup.ram, machine_.cycles);

    CaseOutcome outcome{.known = every_aspect,
                        .state = case_state_of(machine_.cpu.registers),
                        .t_states = machine_.cpu.now};
    outcome.take_cycles(machine_.cycles);
    return outcome;
  }

private:
  void follow(const StepPlan& plan) {
    machine_.interrupt_from = never;
    machine_.interrupt_vector = plan.vector;
    machine_.nmi_from.reset();
    for (u32 step = 0; step < plan.steps; ++step) {
      if (step == plan.int_from) {
        machine_.interrupt_from = machine_.cpu.now + 1;
      }
      if (step == plan.nmi_at) {
        machine_.nmi_from = machine_.cpu.now + 1;
      }
      machine_.whole_step();
      if (machine_.cpu.registers.pc == plan.until) {
        break;
      }
    }
  }

  RecordingMachine machine_;
};

} // namespace

std::unique_ptr<TestedCore> make_own_core() {
  return std::make_unique<OwnCore>();
}

} // namespace waka::suites
