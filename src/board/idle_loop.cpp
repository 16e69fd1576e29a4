// A program that waits, in HALT or in a loop that polls, comes back to where it was with nothing
// changed but R and the clock. Nothing that it can read changes before the next interrupt or the
// end of the run, so every further lap would be the same, and can be counted instead of run.
#include "address_map.hpp"
#include "machine.hpp"

#include <algorithm>

namespace waka::board {
namespace {

constexpr int most_steps_in_a_lap = 16;

/// Whether a cycle leaves the board as it was, or at least as a second one like it would.
bool repeatable(const BusCycle& cycle) {
  if (cycle.kind == BusCycle::Kind::Write) {
    return is_ram(cycle.address) ? cycle.data == cycle.replaced
                                 : !is_io(cycle.address) || fold_shared(cycle.address) >= dsw_start;
  }
  return cycle.kind != BusCycle::Kind::Acknowledge;
}

/// LD R,A and LD A,R are the only instructions to which R matters.
bool uses_r(const Step& step) {
  const auto fetches = [](const BusCycle& first, const BusCycle& second) {
    return first.kind == BusCycle::Kind::Fetch && first.data == 0xED &&
           (second.data | 0x10) == 0x5F;
  };
  return std::ranges::adjacent_find(step.cycles(), fetches) != step.cycles().end();
}

bool same_but_for_r(z80::Registers before, const z80::Registers& after) {
  before.r = after.r;
  return before == after;
}

} // namespace

/// Takes a few steps. If they made a lap of an idle loop, skips as many more as fit, and returns
/// true. It also returns true when the caller has something to look at before going on.
bool Machine::skip_idle_loop(Tick deadline, const AddressSet* stops) {
  z80::Cpu& cpu = state_.cpu;
  const z80::Cpu start = cpu;
  const bool decoder_was_on = state_.decoder_on;
  for (int count = 0; count < most_steps_in_a_lap; ++count) {
    Step step;
    run_plain(cpu.now + 1, nullptr, &step);
    if (cpu.now >= deadline || at_stop(state_, stops)) {
      return true;
    }
    if (!std::ranges::all_of(step.cycles(), repeatable) || uses_r(step)) {
      return false;
    }
    // Wait states depend on whether the clock is even, so a lap has to keep that too.
    const Tick lap = cpu.now - start.now;
    if (lap % 2 == 0 && same_but_for_r(start.registers, cpu.registers) &&
        state_.decoder_on == decoder_was_on) {
      // A lap that began with /INT active has shown that it ignores it.
      const InterruptSpan interrupt = state_.interrupt;
      const bool interrupt_to_come =
          interrupt.from >= start.now && interrupt.from < interrupt.until;
      const Tick limit = interrupt_to_come ? std::min(deadline, interrupt.from) : deadline;
      const u64 laps = limit > cpu.now ? (limit - cpu.now) / lap : 0;
      cpu.now += laps * lap;
      cpu.registers.count_refreshes(laps * low_byte(cpu.registers.r - start.registers.r));
      return true;
    }
  }
  return false;
}

} // namespace waka::board
