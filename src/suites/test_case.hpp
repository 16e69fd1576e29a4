// A case of any suite, in the form that cores are given.
#pragma once

#include "suites/bus_record.hpp"
#include "suites/case_state.hpp"
#include "suites/memory.hpp"

#include <string>
#include <string_view>

namespace waka::suites {

/// How long a case runs, and its interrupts. Steps count from 0.
struct StepPlan {
  u32 steps = 1;               ///< At most.
  std::optional<u16> until;    ///< It ends after a step that leaves PC here.
  std::optional<u32> int_from; ///< INT is active during this step and all later ones.
  std::optional<u32> nmi_at;   ///< NMI falls during this step.
  u8 vector = 0xFF;

  bool has_interrupts() const { return int_from || nmi_at; }
  bool is_one_instruction() const { return steps == 1 && !has_interrupts(); }
  bool int_during(u32 step) const { return int_from && step >= *int_from; }
};

struct CaseSetup {
  CaseState state;
  std::vector<MemoryByte> ram;   ///< The rest is 0.
  std::vector<PortAccess> ports; ///< In order. A read takes the data that is listed in its place.
  StepPlan plan;

  u8 port_input(std::size_t access) const {
    return access < ports.size() ? ports[access].data : u8{0xFF};
  }
};

/// How a case ends: by the suite, or by a core.
struct CaseOutcome {
  Aspects known; ///< The rest is not given.
  CaseState state;
  std::vector<MemoryByte> ram; ///< The last for an address counts. Other bytes have not changed.
  std::vector<PortAccess> ports;
  Tick t_states = 0;
  std::vector<Cycle> cycles; ///< May be left empty where there are `pins`.
  std::vector<Pins> pins;

  std::vector<Cycle> accesses() const { return cycles.empty() ? cycles_of(pins) : cycles; }

  /// Sets `cycles`, and all that follows from them and from `t_states`.
  void take_cycles(std::vector<Cycle> made);
};

enum class SuiteKind : u8 { SingleStep, Fuse, Interrupts, Lockstep };

struct TestCase {
  std::string name;
  SuiteKind suite = SuiteKind::SingleStep;
  CaseSetup setup;
  CaseOutcome expected;
  std::string correction; ///< How the expected values were corrected, if they were.

  // Only for interrupts.
  std::string_view topic;
  std::string_view rule;

  u8 byte_before(u16 address) const;
  InstructionBytes first_instruction() const;
};

/// The last value that `bytes` give to `address`.
std::optional<u8> byte_at(std::span<const MemoryByte> bytes, u16 address);

} // namespace waka::suites
