#include "debug/watcher.hpp"

namespace waka::debug {
namespace {

using RuleKind = Rule::Kind;

/// A step begins less than this before any of its cycles.
constexpr Tick longest_step = 32;

struct Window {
  Tick first;
  Tick last;
};

/// The times at which the tripwire is tripped: at most one window a frame.
std::vector<Window> skim(history::Rerun rerun, Tick deadline, board::Tripwire& tripwire) {
  std::vector<Window> windows;
  rerun.set_tripwire(&tripwire);
  while (rerun.now() < deadline) {
    tripwire.clear();
    rerun.run_until(std::min(deadline, board::end_of_frame(rerun.state().frame())));
    if (tripwire.tripped()) {
      windows.push_back({tripwire.first - std::min(tripwire.first, longest_step), tripwire.last});
    }
  }
  return windows;
}

} // namespace

Watcher::Watcher(RuleSets sets, const game::Profile* profile, const board::State& frame_start)
    : sets_(std::move(sets)), frame_(frame_start.frame()), reset_frame_(frame_start.reset_frame) {
  for (const auto& set : sets_) {
    stops_ |= set->stops();
    if (set->has(RuleKind::Ghost) && !observer_) {
      stops_ |= observer_.emplace(*profile, frame_start).stops();
    }
    by_step_ = by_step_ || set->looks_at_steps();
    between_steps_ = between_steps_ || set->looks_between_steps();
  }
  has_stops_ = stops_.any();
}

void Watcher::search(history::Rerun rerun, Tick deadline, board::Tripwire& tripwire,
                     const std::function<void(const Hit&)>& found) {
  const auto frame_end = [&](Tick limit) {
    return std::min({limit, deadline, board::end_of_frame(rerun.state().frame())});
  };
  const auto run_to = [&](Tick time) {
    while (rerun.now() < std::min(time, deadline)) {
      rerun.run_until(frame_end(time), stops_);
      if (stops_here(rerun.machine(), nullptr)) {
        found(hit_);
      }
    }
  };
  for (const Window window : by_step_ ? skim(rerun, deadline, tripwire) : std::vector<Window>()) {
    run_to(window.first);
    for (; rerun.now() <= window.last && rerun.now() < deadline; ++steps_taken_) {
      const board::Step step = history::stride(rerun, frame_end(deadline));
      if (stops_here(rerun.machine(), &step)) {
        found(hit_);
      }
    }
  }
  if (between_steps_) {
    run_to(deadline);
  }
}

bool Watcher::stops_here(const board::Machine& machine, const board::Step* step) {
  const board::State& state = machine.state();
  const bool new_frame = state.frame() != frame_;
  Sighting seen{machine, step, {}, new_frame && state.in_reset() && state.frame() == reset_frame_};
  if (observer_ && (new_frame || stops_[state.cpu.registers.pc])) {
    seen.events = observer_->look(state);
  }
  if (new_frame) {
    frame_ = state.frame();
    reset_frame_ = state.reset_frame;
  }
  for (const auto& set : sets_) {
    set->find(state, step, candidates_);
    for (const auto [rule, access] : candidates_) {
      if (auto hit = test(set->rules()[rule], access, seen)) {
        hit_ = *hit;
        hit_.breakpoint = set->rules()[rule].breakpoint;
        hit_.probe = set->rules()[rule].probe;
        hit_.time = state.now();
        hit_.step = step ? std::optional(*step) : std::nullopt;
        return true;
      }
    }
  }
  return false;
}

std::optional<Hit> Watcher::test(const Rule& rule, const board::BusCycle* access,
                                 const Sighting& seen) {
  const auto holds = [&] {
    std::string why_unknown; // A condition that cannot be judged stops the run.
    return !rule.condition ||
           rule.condition(
               {seen.machine, access ? *access : board::BusCycle(), nullptr, &why_unknown}) != 0 ||
           !why_unknown.empty();
  };
  const auto hit_if = [&](bool happened) {
    return happened && holds() ? std::optional(Hit{}) : std::nullopt;
  };
  switch (rule.kind) {
  case RuleKind::Execute: return hit_if(true);
  case RuleKind::Watchdog: return hit_if(seen.watchdog_bit);
  case RuleKind::Interrupt:
    return hit_if(seen.step != nullptr && seen.step->kind == board::Step::Kind::Interrupt);
  case RuleKind::Return: return hit_if(seen.step != nullptr && rule.ends(*seen.step, seen.machine));
  case RuleKind::Ghost:
    for (const game::GhostEvent& event : seen.events) {
      if (rule.trigger.matches(event) && holds()) {
        return Hit{.event = event};
      }
    }
    return std::nullopt;
  default: return holds() ? std::optional(Hit{.access = *access}) : std::nullopt;
  }
}

} // namespace waka::debug
