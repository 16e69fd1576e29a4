#include "debug/profiler.hpp"

#include "debug/steps.hpp"

#include <fmt/core.h>

namespace waka::debug {

std::string RoutineTime::name(const symbols::Table& symbols) const {
  if (!address) {
    return "(top level)";
  }
  const std::string_view label = symbols.label_at(*address);
  return label.empty() ? fmt::format("${:04X}", *address) : std::string(label);
}

Profiler::Profiler(const history::Timeline& timeline, u64 frames)
    : sweep_{std::max(history::frames_before(timeline.now(), frames), timeline.earliest()),
             timeline.now()} {}

bool Profiler::go_on(const history::Timeline& timeline) {
  return sweep_.go_on(timeline, [this](history::Rerun& rerun) { take_step(rerun); });
}

/// A routine that is on the stack twice is charged once.
void Profiler::charge(Tick time) {
  // Deeper than this, the program has lost its stack, and only the innermost calls are charged.
  constexpr std::size_t deepest = 32;
  const auto calls = std::span(tracker_->calls()).last(std::min(tracker_->calls().size(), deepest));
  static constexpr std::optional<u16> no_routine;
  (calls.empty() ? times_[no_routine] : times_[calls.back().routine]).own += time;
  for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
    if (std::ranges::find(calls.rbegin(), call, call->routine, &Call::routine) == call) {
      times_[call->routine].total += time;
    }
    if (call->interrupt) {
      return;
    }
  }
  times_[std::nullopt].total += time;
}

void Profiler::take_step(history::Rerun& rerun) {
  if (!tracker_) {
    tracker_.emplace(rerun.machine());
  }
  const board::Step step = history::stride(rerun, sweep_.end);
  const Tick time = step.end - step.start;
  spent_.span += time;
  if (step.kind == board::Step::Kind::Instruction) {
    charge(time);
  } else if (step.kind != board::Step::Kind::Interrupt) {
    spent_.halted += time;
  }
  if (tracker_->follow(step, rerun.machine())) {
    ++times_[tracker_->calls().back().routine].calls;
  }
  if (step.kind == board::Step::Kind::Interrupt) {
    charge(time); // The entry belongs to the handler.
  }
}

TimeSpent Profiler::result() const {
  TimeSpent spent = spent_;
  for (const auto& [address, time] : times_) {
    spent.routines.push_back(time);
    spent.routines.back().address = address;
  }
  std::ranges::stable_sort(spent.routines, std::greater{}, &RoutineTime::own);
  return spent;
}

TimeSpent measure_routines(const history::Timeline& timeline, u64 frames) {
  Profiler profiler(timeline, frames);
  while (!profiler.go_on(timeline)) {
  }
  return profiler.result();
}

} // namespace waka::debug
