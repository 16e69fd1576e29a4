#include "debug/profiler.hpp"

#include "debug/call_stack.hpp"
#include "debug/listing.hpp"
#include "debug/steps.hpp"

#include <fmt/core.h>

#include <map>

namespace waka::debug {
namespace {

using RoutineTimes = std::map<std::optional<u16>, RoutineTime>;

/// A routine that is on the stack twice is charged once.
void charge(RoutineTimes& times, std::span<const Call> calls, Tick time) {
  times[calls.empty() ? std::nullopt : std::optional(calls.back().routine)].own += time;
  for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
    if (std::ranges::find(calls.rbegin(), call, call->routine, &Call::routine) == call) {
      times[call->routine].total += time;
    }
    if (call->interrupt) {
      return;
    }
  }
  times[std::nullopt].total += time;
}

} // namespace

std::string RoutineTime::name(const symbols::Table& symbols) const {
  if (!address) {
    return "(top level)";
  }
  const std::string place = place_name(symbols, *address);
  return place.empty() ? fmt::format("${:04X}", *address) : place;
}

TimeSpent measure_routines(const history::Timeline& timeline, u64 frames) {
  // Deeper than this, the program has lost its stack, and only the innermost calls are charged.
  constexpr std::size_t deepest = 32;
  const Tick end = timeline.now();
  history::Rerun rerun = timeline.revisit(history::frames_before(end, frames));
  TimeSpent spent{.span = end - rerun.now()};
  CallTracker tracker(rerun.machine());
  RoutineTimes times;
  while (rerun.now() < end) {
    const board::Step step = history::stride(rerun, end);
    const auto charge_step = [&] {
      const std::span calls(tracker.calls());
      charge(times, calls.last(std::min(calls.size(), deepest)), step.end - step.start);
    };
    if (step.kind == board::Step::Kind::Instruction) {
      charge_step();
    } else if (step.kind != board::Step::Kind::Interrupt) {
      spent.halted += step.end - step.start;
    }
    if (tracker.follow(step, rerun.state().cpu.registers)) {
      ++times[tracker.calls().back().routine].calls;
    }
    if (step.kind == board::Step::Kind::Interrupt) {
      charge_step(); // The entry belongs to the handler.
    }
  }
  for (auto& [address, time] : times) {
    time.address = address;
    spent.routines.push_back(time);
  }
  std::ranges::stable_sort(spent.routines, std::greater{}, &RoutineTime::own);
  return spent;
}

} // namespace waka::debug
