#include "debug/trace.hpp"

#include "debug/listing.hpp"
#include "debug/registers.hpp"
#include "debug/steps.hpp"

#include <fmt/core.h>

namespace waka::debug {

void write_trace(history::Rerun& rerun, Tick deadline, const symbols::Table& symbols,
                 const TextSink& sink) {
  bool was_halted = false;
  while (rerun.now() < deadline) {
    const z80::Registers before = rerun.state().cpu.registers;
    const ListedInstruction listed = list_instruction(rerun.machine(), symbols, before.pc);
    const board::Step step = stride(rerun, deadline);
    const bool halted = step.kind == board::Step::Kind::Halt;
    if (!halted || !was_halted) {
      const bool ran = step.kind == board::Step::Kind::Instruction;
      sink(fmt::format("{:>6} {:>11}  {:04X}  {:<10} {:<28} {}\n", board::frame_at(step.start),
                       step.start, step.pc, ran ? listed.bytes : "",
                       ran ? listed.text : name_of(step.kind), register_line(before)));
    }
    was_halted = halted;
  }
}

} // namespace waka::debug
