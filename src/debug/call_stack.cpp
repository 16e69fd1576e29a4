#include "debug/call_stack.hpp"

#include "board/address_map.hpp"
#include "debug/expression.hpp"
#include "debug/steps.hpp"

namespace waka::debug {
namespace {

constexpr unsigned deepest_guess = 64;

std::optional<Call> guess_call(const board::Machine& machine, u16 slot) {
  const u16 after = peek_word(machine, slot);
  if (after < 3 || board::on_shared_bus(after)) {
    return std::nullopt;
  }
  Call call{.from = static_cast<u16>(after - 3), .slot = slot, .guessed = true};
  const u8 opcode = machine.peek(call.from);
  if (opcode == 0xCD || (opcode & 0xC7) == 0xC4) {
    call.routine = peek_word(machine, static_cast<u16>(after - 2));
    return call;
  }
  call.from = static_cast<u16>(after - 1);
  const u8 restart = machine.peek(call.from);
  call.routine = restart & 0x38;
  const bool is_filler = restart == 0xFF;
  return (restart & 0xC7) == 0xC7 && !is_filler ? std::optional(call) : std::nullopt;
}

} // namespace

CallTracker::CallTracker(const board::Machine& machine) {
  u16 slot = machine.state().cpu.registers.sp;
  const auto on_stack = [&] {
    return board::is_ram(slot) && board::fold_shared(slot) < board::sprite_attributes_start;
  };
  for (unsigned depth = 0; depth < deepest_guess && on_stack(); ++depth, slot += 2) {
    if (const auto call = guess_call(machine, slot)) {
      calls_.push_back(*call);
    }
  }
  std::ranges::reverse(calls_);
}

bool CallTracker::follow(const board::Step& step, const z80::Registers& after) {
  const bool calls = is_call(step);
  const unsigned lowest_open = after.sp + (calls ? 1U : 0U);
  while (!calls_.empty() &&
         (calls_.back().slot < lowest_open || step.kind == board::Step::Kind::Reset)) {
    calls_.pop_back();
  }
  if (calls) {
    calls_.push_back({after.pc, step.pc, after.sp, step.kind == board::Step::Kind::Interrupt});
  }
  return calls;
}

std::vector<Call> call_stack(const history::Timeline& timeline) {
  history::Rerun rerun = timeline.revisit(history::frames_before(timeline.now(), 2));
  CallTracker tracker(rerun.machine());
  while (rerun.now() < timeline.now()) {
    const board::Step step = history::stride(rerun, timeline.now());
    tracker.follow(step, rerun.state().cpu.registers);
  }
  return {tracker.calls().rbegin(), tracker.calls().rend()};
}

} // namespace waka::debug
