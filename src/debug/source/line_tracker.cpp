#include "debug/source/line_tracker.hpp"

#include "debug/steps.hpp"

namespace waka::debug {

LineTracker::LineTracker(std::shared_ptr<const symbols::SourceMap> source,
                         const board::Machine& machine)
    : source_(std::move(source)), calls_(machine) {
  const board::State& state = machine.state();
  const u16 pc = state.cpu.registers.pc;
  const symbols::Function* function = source_->function_at(pc);
  const symbols::LineSpan* span = source_->span_at(pc);
  if (span == nullptr || (function != nullptr && pc < function->body)) {
    return;
  }
  // After a HALT, or with an interrupt due, the line at PC has not begun.
  if (span->address != pc || state.at_instruction()) {
    levels_.back().line = span->location;
  }
  if (span->address == pc && state.at_instruction()) {
    levels_.back().latest = {state.now(), state.cpu.registers.sp};
  }
}

bool LineTracker::follow(const board::Step& step, const board::Machine& machine) {
  follow_calls(step, machine);
  const board::State& state = machine.state();
  const u16 pc = state.cpu.registers.pc;
  const symbols::LineSpan* span = state.at_instruction() ? source_->span_at(pc) : nullptr;
  const symbols::Function* function = source_->function_at(pc);
  if (span == nullptr || (function != nullptr && pc < function->body)) {
    return false;
  }
  Level& level = levels_.back();
  if (std::exchange(level.line, span->location) == span->location || span->address != pc) {
    return false;
  }
  level.previous = std::exchange(level.latest, Arrival{state.now(), state.cpu.registers.sp});
  return true;
}

void LineTracker::follow_calls(const board::Step& step, const board::Machine& machine) {
  const z80::Registers& after = machine.state().cpu.registers;
  const bool called = calls_.follow(step, machine);
  const bool returned = is_return(step);
  const auto is_over = [&](const Level& level) {
    return step.kind == board::Step::Kind::Reset ||
           (level.call ? !calls_.is_open(*level.call) : returned && level.jumped_at < after.sp);
  };
  const std::size_t depth = levels_.size();
  while (levels_.size() > 1 && is_over(levels_.back())) {
    levels_.pop_back();
  }
  const symbols::Function* function = source_->function_at(after.pc);
  const symbols::Function* left = source_->function_at(step.pc);
  if (called) {
    levels_.push_back({.call = calls_.calls().back()});
  } else if (function != nullptr && after.pc == function->entry && left != nullptr &&
             left != function && !returned && levels_.back().jumped_at != after.sp) {
    levels_.push_back({.jumped_at = after.sp});
  } else if (Level& first = levels_.front();
             depth == 1 && returned && first.latest && first.latest->sp < after.sp) {
    first = {}; // Its lines were those of a call that was open before.
  }
}

} // namespace waka::debug
