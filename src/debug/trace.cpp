#include "debug/trace.hpp"

#include "debug/registers.hpp"

#include <fmt/core.h>

namespace waka::debug {

void Trace::before_step(const board::Machine& machine) {
  before_ = machine.state().cpu.registers;
  listed_ = list_instruction(machine, symbols_(), before_.pc);
}

void Trace::after_step(const board::Step& step) {
  const bool halted = step.kind == board::Step::Kind::Halt;
  if (!halted || halted_until_ != step.start) {
    const bool ran = step.kind == board::Step::Kind::Instruction;
    sink_(fmt::format("{:>6} {:>11}  {:04X}  {:<10} {:<28} {}\n", board::frame_at(step.start),
                      step.start, step.pc, ran ? listed_.bytes : "",
                      ran ? listed_.text : name_of(step.kind), register_line(before_)));
  }
  halted_until_ = halted ? std::optional(step.end) : std::nullopt;
}

} // namespace waka::debug
