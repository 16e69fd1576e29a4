#include "debug/steps.hpp"

namespace waka::debug {
namespace {

using CycleKind = board::BusCycle::Kind;

/// The opcode, with CB or ED in the high byte and no index prefix.
unsigned opcode_of(const board::Step& step) {
  unsigned opcode = 0;
  for (const board::BusCycle& cycle : step.cycles()) {
    if (cycle.kind == CycleKind::Fetch) {
      opcode = (opcode == 0xCB || opcode == 0xED ? opcode << 8 : 0) | cycle.data;
    }
  }
  return opcode;
}

bool ends_with(const board::Step& step, CycleKind kind) {
  return step.kind == board::Step::Kind::Instruction && step.cycles().back().kind == kind;
}

} // namespace

bool is_call(const board::Step& step) {
  if (!ends_with(step, CycleKind::Write)) {
    return step.kind == board::Step::Kind::Interrupt;
  }
  const unsigned opcode = opcode_of(step);
  return opcode == 0xCD || (opcode & 0xFFC7) == 0xC4 || (opcode & 0xFFC7) == 0xC7;
}

bool is_return(const board::Step& step) {
  const unsigned opcode = opcode_of(step);
  if (ends_with(step, CycleKind::Read)) {
    return opcode == 0xC9 || (opcode & 0xFFC7) == 0xC0 || (opcode & 0xFFC7) == 0xED45;
  }
  return ends_with(step, CycleKind::Fetch) && opcode == 0xE9;
}

} // namespace waka::debug
