#include "debug/call_stack.hpp"

#include "board/address_map.hpp"
#include "board/polling_loop.hpp"
#include "debug/expression.hpp"
#include "debug/steps.hpp"

#include <utility>

namespace waka::debug {
namespace {

constexpr unsigned deepest_guess = 64;

/// Work RAM has no room for more.
constexpr std::size_t most_calls = 512;

/// How far past a call its arguments or its table may reach.
constexpr u16 longest_arguments = 0x200;

constexpr int most_steps_ahead = 1000;

std::optional<Call> guess_call(const board::Machine& machine, u16 slot) {
  const u16 after = peek_word(machine, slot);
  if (after < 3 || board::on_shared_bus(after)) {
    return std::nullopt;
  }
  Call call{.from = static_cast<u16>(after - 3), .slot = slot, .guessed = true, .back = after};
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

/// Whether an address is among the call's arguments or just past them, and not in its routine.
bool follows_call(const Call& call, u16 address) {
  return address >= call.back && address - call.back < longest_arguments &&
         (call.routine <= call.back || address < call.routine);
}

/// Whether a step shows that the routine has a use for its return address. `own` is false for a
/// step of something that it called.
void note_use(Call& call, const board::Step& step, bool own) {
  using enum board::BusCycle::Kind;
  const auto cycles = step.cycles();
  for (const board::BusCycle& cycle : data_cycles(step)) {
    if (cycle.kind == Read && !call.interrupt) {
      call.means_to_return = call.means_to_return || cycle.address == call.back;
      call.read_table = call.read_table || (call.popped && follows_call(call, cycle.address));
    }
  }
  if (!own || cycles.size() < 3 || cycles.back().kind != Write) {
    return;
  }
  const board::BusCycle& low = cycles[cycles.size() - 2];
  const bool stores_word = low.kind == Write && low.address + 1 == cycles.back().address;
  const bool stores_sp = cycles[0].data == 0xED && cycles[1].data == 0x73;
  call.means_to_return = call.means_to_return || stores_sp ||
                         (stores_word && make_word(cycles.back().data, low.data) == call.back);
}

/// A JP or JR that was taken, but for a loop within the routine.
bool jumps_away(const Call& call, const board::Step& step, u16 target) {
  if (step.kind != board::Step::Kind::Instruction ||
      (target >= call.routine && target <= step.pc)) {
    return false;
  }
  const u8 opcode = step.cycles().front().data;
  return (board::is_jp(opcode) && target != step.pc + 3) ||
         (board::is_jr(opcode) && target != step.pc + 2);
}

/// Whether a step makes the same call again, which has then been left for good.
bool repeats(const Call& call, const board::Step& step, const z80::Registers& after) {
  return after.pc == call.routine && after.sp >= call.slot &&
         (call.interrupt || step.pc == call.from);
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

bool CallTracker::follow(const board::Step& step, const board::Machine& machine) {
  const z80::Registers& after = machine.state().cpu.registers;
  if (step.kind == board::Step::Kind::Reset) {
    calls_.clear();
  }
  if (is_call(step)) {
    enter(step, after);
    return true;
  }
  constexpr std::size_t deepest_helper = 4; // What a routine calls may read its arguments for it.
  for (Call& call : std::span(calls_).last(std::min(calls_.size(), deepest_helper))) {
    note_use(call, step, &call == &calls_.back());
  }
  if (!calls_.empty() && ends(calls_.back(), step, machine)) {
    // It takes with it those whose return addresses it has thrown away.
    const u16 slot = calls_.back().slot;
    do {
      calls_.pop_back();
    } while (!calls_.empty() && calls_.back().slot > slot && calls_.back().slot < after.sp);
  }
  return false;
}

void CallTracker::enter(const board::Step& step, const z80::Registers& after) {
  calls_.erase(
      std::ranges::find_if(
          calls_, [&](const Call& call) { return call.popped && repeats(call, step, after); }),
      calls_.end());
  if (calls_.size() == most_calls) {
    calls_.erase(calls_.begin());
  }
  calls_.push_back({.routine = after.pc,
                    .from = step.pc,
                    .slot = after.sp,
                    .interrupt = step.kind == board::Step::Kind::Interrupt,
                    .back = pushed_word(step),
                    .began = step.start});
}

bool CallTracker::ends(Call& call, const board::Step& step, const board::Machine& machine) const {
  const z80::Registers& after = machine.state().cpu.registers;
  if (after.sp < call.slot + 2) {
    return false;
  }
  call.popped = true;
  // A call to the next instruction only finds out PC.
  if (call.guessed || call.routine == call.back || after.pc == call.back) {
    return true;
  }
  if (step.end < call.sure_until) {
    return false;
  }
  if (is_return(step)) {
    return after.sp > call.slot + 2 || call.read_table || follows_call(call, after.pc) ||
           !runs_ahead_ || !comes_back(call, machine, false);
  }
  if (after.pc == call.from) {
    return true;
  }
  return runs_ahead_ && !call.means_to_return &&
         (after.halted() || jumps_away(call, step, after.pc)) && !comes_back(call, machine, true);
}

/// Runs a copy of the machine on, to tell a detour from a departure.
bool CallTracker::comes_back(Call& call, const board::Machine& machine, bool after_jump) {
  board::Machine ahead(machine.shared_roms(), board::no_outputs);
  ahead.restore(machine.state());
  const z80::Registers& after = ahead.state().cpu.registers;
  const bool jumped_to_caller = follows_call(call, after.pc);
  Call later = call;
  CallTracker inner;
  for (int count = 0; count < most_steps_ahead; ++count) {
    const board::Step step = history::stride(ahead, history::never);
    const bool own = inner.calls_.empty();
    const bool called = inner.follow(step, ahead);
    if (step.kind == board::Step::Kind::Reset || (called && repeats(call, step, after))) {
      return false;
    }
    note_use(later, step, own);
    if (after_jump && later.means_to_return) {
      call.means_to_return = true;
      return true;
    }
    if (!own || called || after.sp < call.slot + 2) {
      continue;
    }
    if (after.pc == call.from && !call.interrupt) {
      return false;
    }
    const bool returns = is_return(step);
    const bool overshoots = returns && after.sp > call.slot + 2;
    if (overshoots && after.pc != call.back && (!after_jump || jumped_to_caller)) {
      return false;
    }
    if (overshoots || (returns && (later.read_table || follows_call(call, after.pc))) ||
        (after.pc == call.back && !call.interrupt)) {
      call.sure_until = step.end;
      return true;
    }
  }
  return after.sp <= call.slot && peek_word(ahead, call.slot) == call.back && !call.interrupt &&
         inner.calls_.empty();
}

Call CallTracker::presume_call(const board::Machine& machine) {
  if (calls_.empty()) {
    const u16 slot = machine.state().cpu.registers.sp;
    const u16 back = peek_word(machine, slot);
    calls_.push_back({.routine = machine.state().cpu.registers.pc,
                      .from = back,
                      .slot = slot,
                      .guessed = true,
                      .back = back});
  }
  Call& call = calls_.back();
  if (std::exchange(call.guessed, false)) {
    call.means_to_return = true; // The word may be only a register that was pushed.
  }
  return call;
}

bool CallTracker::is_open(const Call& call) const {
  return std::ranges::any_of(
      calls_, [&](const Call& open) { return open.began == call.began && open.slot == call.slot; });
}

CallTracker track_calls(const history::Timeline& timeline, u64 frames) {
  history::Rerun rerun = timeline.revisit(history::frames_before(timeline.now(), frames));
  CallTracker tracker(rerun.machine());
  while (rerun.now() < timeline.now()) {
    const board::Step step = history::stride(rerun, timeline.now());
    tracker.follow(step, rerun.machine());
  }
  return tracker;
}

std::vector<Call> call_stack(const history::Timeline& timeline) {
  const CallTracker tracker = track_calls(timeline);
  return {tracker.calls().rbegin(), tracker.calls().rend()};
}

} // namespace waka::debug
