#pragma once

#include "suites/aspects.hpp"
#include "z80/registers.hpp"

#include <span>

namespace waka::suites {

/// The registers as the suites list them. `boundary` is not compared; these three are.
struct CaseState : z80::Registers {
  bool after_ei = false;
  bool after_load_a_ir = false;
  bool in_halt = false;
};

CaseState case_state_of(const z80::Registers& registers);

inline constexpr unsigned xy_flags = z80::flag::x | z80::flag::y;

constexpr u8 with_xy_of(u8 source, u8 flags) {
  return low_byte((flags & ~xy_flags) | (source & xy_flags));
}

/// One value in a state, under its key in SingleStepTests.
struct StateField {
  const char* key;
  Aspects aspects;
  unsigned most;
  unsigned (*get)(const CaseState&);
  void (*set)(CaseState&, unsigned);
};

/// The last, `halted`, is our own.
std::span<const StateField> state_fields();

/// Those that a SingleStepTests case has.
inline std::span<const StateField> single_step_fields() {
  return state_fields().first(state_fields().size() - 1);
}

} // namespace waka::suites
