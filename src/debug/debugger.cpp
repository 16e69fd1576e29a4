#include "debug/debugger.hpp"

#include "board/address_map.hpp"
#include "debug/call_stack.hpp"
#include "debug/listing.hpp"
#include "debug/source/bundled_source.hpp"
#include "game/ghosts/explain.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

/// How much of a replay's future one call of `advance` runs through.
constexpr Tick seek_stretch = 8 * history::checkpoint_period;

/// Stops at `address`, but not in a deeper call of the same routine.
Rule back_at(u16 address, u16 sp) {
  return {.first = address, .condition = [sp](const Scope& scope) {
            return scope.machine.state().cpu.registers.sp >= sp ? 1 : 0;
          }};
}

/// Stops as control leaves a call: `call`, or else the next that is made.
Rule leaving(CallTracker tracker, std::optional<Call> call = {}) {
  const auto state =
      std::make_shared<std::pair<CallTracker, std::optional<Call>>>(std::move(tracker), call);
  return {.kind = Rule::Kind::Return,
          .ends = [state](const board::Step& step, const board::Machine& machine) {
            auto& [calls, awaited] = *state;
            if (calls.follow(step, machine) && !awaited) {
              awaited = calls.calls().back();
            }
            return awaited && !calls.is_open(*awaited);
          }};
}

/// A watcher that also lets the freezer see each step.
class FreezingStopper final : public session::Stopper {
public:
  FreezingStopper(Watcher& watcher, Freezer& freezer) : watcher_(watcher), freezer_(freezer) {}

  const board::AddressSet* addresses() const override { return watcher_.addresses(); }
  bool needs_steps() const override { return watcher_.needs_steps() || freezer_.assists(); }

  bool stops_here(const board::Machine& machine, const board::Step* step) override {
    if (step != nullptr && freezer_.assists()) {
      freezer_.after_step(*step); // First, so that a condition sees what a replay will show.
    }
    return watcher_.stops_here(machine, step);
  }

private:
  Watcher& watcher_;
  Freezer& freezer_;
};

std::string describe_access(const board::BusCycle& access, const board::Step& step,
                            const symbols::Table& symbols) {
  using enum board::BusCycle::Kind;
  const std::string who = step.kind == board::Step::Kind::Interrupt
                              ? "the interrupt"
                              : describe_address(symbols, step.pc);
  const bool is_port = access.kind == In || access.kind == Out;
  const std::string where = is_port ? fmt::format("port ${:02X}", low_byte(access.address))
                                    : describe_address(symbols, access.address);
  if (access.kind == Read || access.kind == In) {
    return fmt::format("{} reads ${:02X} from {}", who, access.data, where);
  }
  const bool in_ram = !is_port && board::is_ram(access.address);
  return fmt::format("{} writes ${:02X} to {}{}", who, access.data, where,
                     in_ram ? fmt::format(", over ${:02X}", access.replaced) : "");
}

} // namespace

Debugger::Debugger(session::Session& session)
    : session_(session), timeline_(session.timeline()), workspace_(session.machine()) {
  follow_program();
  session.attach(held_);
}

void Debugger::follow_program() {
  if (program_revision_ == session_.program_revision()) {
    return;
  }
  program_revision_ = session_.program_revision();
  if (running() && !running_freely()) {
    pause("");
  }
  symbols::Table symbols = session_.symbols();
  add_bundled_source(symbols, patcher_.originals());
  workspace_.set_program(session_.profile(), std::move(symbols));
}

void Debugger::hold(board::Controls controls) {
  held_.held = controls;
  timeline_.set_controls(controls);
}

void Debugger::set_goal(Goal goal) {
  stepper_.stand_at(timeline_.now());
  goal_ = std::move(goal);
  watch_.reset();
  task_ = nullptr;
}

void Debugger::begin() {
  resume();
  Watcher watcher({probes_.forwards()}, workspace_.profile().get(), timeline_.state());
  if (watcher.stops_here(machine(), nullptr)) {
    pause_for(watcher.hit());
  }
}

void Debugger::step_over() {
  const board::State& state = timeline_.state();
  const u16 pc = state.cpu.registers.pc;
  const u16 sp = state.cpu.registers.sp;
  const ListedInstruction next = list_instruction(machine(), {}, pc);
  const auto over_call_to = [&](u16 address) {
    set_goal({.rules = {leaving(CallTracker(machine())), back_at(address, sp)}});
  };
  const z80::Flow flow = state.at_instruction() ? next.flow : z80::Flow::Next;
  if (state.interrupt_due() || history::asleep(state)) {
    over_call_to(pc);
  } else if ((flow == z80::Flow::Call && next.target != next.next()) || flow == z80::Flow::Halt) {
    over_call_to(next.next());
  } else if (flow == z80::Flow::Repeat) {
    run_to(back_at(next.next(), sp));
  } else {
    step();
  }
}

void Debugger::step_out() {
  CallTracker tracker = track_calls(timeline_);
  const Call call = tracker.presume_call(machine());
  run_to(leaving(std::move(tracker), call));
}

void Debugger::run_frames(u64 count) {
  set_goal({.deadline = board::end_of_frame(timeline_.state().frames_done() + count)});
}

void Debugger::run_to_line(unsigned line) {
  const unsigned lines_in = (line + video::blank_lines) % video::lines_per_frame;
  const Tick start =
      history::frames_before(timeline_.now(), 0) + lines_in * video::t_states_per_line;
  set_goal({.deadline = start > timeline_.now() ? start : start + video::t_states_per_frame});
}

void Debugger::step_back(u64 count) {
  stepper_.stand_at(timeline_.now());
  work_on([this, countdown = Stepper::Countdown{timeline_.now(), count}]() mutable {
    const bool counted = stepper_.count_back(timeline_, countdown);
    if (counted) {
      arrive_at(countdown.position);
    }
    return counted;
  });
}

void Debugger::frames_back(u64 count) {
  const bool at_edge = history::frames_before(timeline_.now(), 0) > position_before(1);
  travel_to(history::frames_before(timeline_.now(), at_edge || count == 0 ? count : count - 1));
}

void Debugger::travel_to(Tick time) {
  work_on([this, time = std::min(time, timeline_.latest())] {
    const Tick known = std::max(timeline_.snapshot_before(time), timeline_.now());
    if (time > known + seek_stretch) {
      session_.seek(known + seek_stretch);
      return false;
    }
    arrive_at(time);
    return true;
  });
}

void Debugger::arrive_at(Tick time) {
  overdue_.clear();
  session_.seek(time);
  pause(timeline_.now() == timeline_.earliest() ? "This is the start of the history" : "");
}

void Debugger::pause(const std::string& reason) {
  goal_.reset();
  watch_.reset();
  task_ = nullptr;
  news_ = reason;
  last_hit_.reset();
}

void Debugger::pause_for(Hit hit) {
  pause(explain(hit));
  last_hit_ = hit;
}

void Debugger::work_on(Task task) {
  task_ = std::move(task);
  work();
}

void Debugger::work() {
  if (Task task = std::exchange(task_, nullptr); !task()) {
    task_ = std::move(task);
    task_left_at_ = {timeline_.now(), timeline_.revision()};
  }
}

bool Debugger::running_freely() const {
  return goal_ && !task_ && goal_->rules.empty() && goal_->deadline == history::never &&
         !goal_->steps;
}

bool Debugger::running_endlessly() const {
  return running_freely() && std::ranges::none_of(workspace_.breakpoints(), &Breakpoint::enabled);
}

session::Stop Debugger::advance() {
  using session::Stop;
  if (task_ && task_left_at_ != std::pair(timeline_.now(), timeline_.revision())) {
    pause("The history changed, so the command was given up");
  } else if (task_) {
    work();
    return Stop::Limit;
  }
  if (!goal_) {
    return Stop::Limit;
  }
  for (Stop due{}; (due = session_.advance(timeline_.now())) != Stop::Limit;) {
    overdue_.push_back(due);
  }
  Stop stop = !overdue_.empty() && running_freely() ? Stop::Limit : run_forwards();
  if (stop == Stop::Limit && !overdue_.empty() && (!goal_ || running_freely())) {
    stop = overdue_.front();
    overdue_.pop_front();
    if (!goal_ || stop == Stop::Desync) {
      pause(session_.explain(stop));
    }
  }
  return stop;
}

std::shared_ptr<const RuleSet> Debugger::rule_set(std::vector<Rule> rules) const {
  return std::make_shared<const RuleSet>(std::move(rules), machine().roms());
}

session::Stop Debugger::run_forwards() {
  using session::Stop;
  const unsigned rules_revision = workspace_.revision() + probes_.revision();
  if (!watch_ || watch_->rules_revision != rules_revision ||
      watch_->timeline_revision != timeline_.revision() || watch_->position != timeline_.now()) {
    watch_ = {{{probes_.forwards(), workspace_.armed_breakpoints(), rule_set(goal_->rules)},
               workspace_.profile().get(),
               timeline_.revisit(history::frames_before(timeline_.now(), 0)).state()},
              rules_revision,
              timeline_.revision(),
              timeline_.now()};
  }
  Stop stop = Stop::Limit;
  FreezingStopper stopper(watch_->watcher, inspector_.freezer());
  const auto run_until = [&](Tick deadline) {
    stop = session_.advance(deadline, &stopper);
    return stop == Stop::Limit;
  };
  const Tick limit = std::min(goal_->deadline, board::end_of_frame(timeline_.state().frame()));
  if (auto& steps = goal_->steps) {
    while (*steps > 0 && stop == Stop::Limit && timeline_.now() < limit) {
      const Tick before = timeline_.now();
      stepper_.step(timeline_.state(), run_until);
      *steps -= timeline_.now() == before ? 0 : 1;
    }
  } else {
    run_until(limit);
  }
  watch_->position = timeline_.now();
  if (stop == Stop::Desync) {
    pause(session_.explain(stop));
  } else if (stop == Stop::Stopper) {
    pause_for(watch_->watcher.hit());
  } else if (goal_->steps == 0U || timeline_.now() >= goal_->deadline) {
    pause("");
  }
  return stop;
}

/// With no rules, it looks for the breakpoints.
void Debugger::search_back(std::vector<Rule> rules) {
  stepper_.stand_at(timeline_.now());
  goal_.reset();
  const bool own_rules = !rules.empty();
  const RuleSets sets = own_rules ? RuleSets{rule_set(std::move(rules))}
                                  : RuleSets{probes_.backwards(), workspace_.armed_breakpoints()};
  board::Tripwire tripwire;
  for (const auto& set : sets) {
    set->arm(tripwire);
  }
  work_on([this, own_rules, sets, tripwire, end = timeline_.now()]() mutable {
    if (end <= timeline_.earliest()) {
      pause("Nothing was found, back to the start of the history");
      return true;
    }
    history::Rerun rerun = timeline_.revisit(timeline_.snapshot_before(end));
    const Tick deadline = std::exchange(end, rerun.now());
    Watcher watcher(sets, workspace_.profile().get(), rerun.state());
    std::optional<Hit> last;
    watcher.search(std::move(rerun), deadline, tripwire, [&](const Hit& hit) {
      const Tick time = hit.access && own_rules ? hit.step->start : hit.time;
      if (time < timeline_.now()) {
        last = hit;
        last->time = time;
      }
    });
    if (last) {
      overdue_.clear();
      session_.seek(last->time);
      pause_for(*last);
    }
    return last.has_value();
  });
}

std::string Debugger::explain(const Hit& hit) const {
  std::string what;
  if (hit.access) {
    what = describe_access(*hit.access, *hit.step, symbols());
  } else if (hit.event) {
    what = game::explain(*workspace_.profile(), *hit.event);
  } else if (timeline_.state().in_reset()) {
    what = "the watchdog has reset the Z80; step back to see where it was";
  }
  if (hit.breakpoint == 0) {
    return what;
  }
  return fmt::format("Breakpoint {}{}{}", hit.breakpoint, what.empty() ? "" : ": ", what);
}

std::optional<board::Step> Debugger::last_step() const {
  const Tick before = position_before(1);
  if (before == timeline_.now()) {
    return std::nullopt;
  }
  return timeline_.revisit(before).step();
}

} // namespace waka::debug
