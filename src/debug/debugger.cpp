#include "debug/debugger.hpp"

#include "board/address_map.hpp"
#include "debug/call_stack.hpp"
#include "debug/listing.hpp"
#include "game/ghosts/explain.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

/// How much of the past one call of `advance` searches.
constexpr u64 search_frames = 2 * history::checkpoint_frames;

/// Stops at `address`, but not in a deeper call of the same routine.
Rule back_at(u16 address, u16 sp) {
  return {.first = address, .condition = [sp](const Scope& scope) {
            return scope.machine.state().cpu.registers.sp >= sp ? 1 : 0;
          }};
}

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
  workspace_.set_program(session_.profile(), session_.symbols());
}

void Debugger::hold(board::Controls controls) {
  held_.held = controls;
  timeline_.set_controls(controls);
}

void Debugger::set_goal(Goal goal) {
  stepper_.stand_at(timeline_.now());
  if (goal.backwards) {
    goal.deadline = timeline_.now();
  }
  goal_ = std::move(goal);
  watch_.reset();
}

void Debugger::step_over() {
  const board::State& state = timeline_.state();
  const u16 pc = state.cpu.registers.pc;
  const u16 sp = state.cpu.registers.sp;
  if (state.interrupt_due() || history::asleep(state)) {
    run_to(back_at(pc, sp));
    return;
  }
  const ListedInstruction next = list_instruction(machine(), {}, pc);
  if (state.at_instruction() && next.flow == z80::Flow::Call) {
    set_goal({.rules = {back_at(next.next(), sp), {Rule::Kind::Return, sp}}});
  } else if (state.at_instruction() &&
             (next.flow == z80::Flow::Repeat || next.flow == z80::Flow::Halt)) {
    run_to(back_at(next.next(), sp));
  } else {
    step();
  }
}

void Debugger::step_out() {
  const std::vector<Call> calls = call_stack(timeline_);
  const u16 slot = calls.empty() ? timeline_.state().cpu.registers.sp : calls.front().slot;
  run_to({Rule::Kind::Return, static_cast<u16>(slot + 2)});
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
  travel_to(position_before(count));
}

void Debugger::frames_back(u64 count) {
  const bool at_edge = history::frames_before(timeline_.now(), 0) > position_before(1);
  travel_to(history::frames_before(timeline_.now(), at_edge || count == 0 ? count : count - 1));
}

void Debugger::travel_to(Tick time) {
  session_.seek(time);
  pause(timeline_.now() == timeline_.earliest() ? "This is the start of the history" : "");
}

void Debugger::pause(const std::string& reason) {
  goal_.reset();
  watch_.reset();
  news_ = reason;
}

bool Debugger::running_freely() const {
  return goal_ && goal_->rules.empty() && goal_->deadline == history::never && !goal_->steps;
}

bool Debugger::running_endlessly() const {
  return running_freely() && std::ranges::none_of(workspace_.breakpoints(), &Breakpoint::enabled);
}

session::Stop Debugger::advance() {
  if (searching()) {
    search_backwards();
  } else if (running()) {
    return run_forwards();
  }
  return session::Stop::Limit;
}

Debugger::Watch Debugger::make_watch(const board::State& frame_start) const {
  std::vector<Rule> rules;
  std::vector<unsigned> numbers;
  for (const Breakpoint& breakpoint : workspace_.breakpoints()) {
    if (breakpoint.enabled && breakpoint.rule && (!goal_->backwards || goal_->rules.empty())) {
      rules.push_back(*breakpoint.rule);
      numbers.push_back(breakpoint.number);
    }
  }
  rules.insert(rules.end(), goal_->rules.begin(), goal_->rules.end());
  return {{std::move(rules), machine().roms(), workspace_.profile().get(), frame_start},
          std::move(numbers),
          workspace_.revision(),
          timeline_.revision(),
          timeline_.now()};
}

session::Stop Debugger::run_forwards() {
  using session::Stop;
  if (!watch_ || watch_->workspace_revision != workspace_.revision() ||
      watch_->timeline_revision != timeline_.revision() || watch_->position != timeline_.now()) {
    watch_ = make_watch(timeline_.revisit(history::frames_before(timeline_.now(), 0)).state());
  }
  Stop stop = Stop::Limit;
  const auto run_until = [&](Tick deadline) {
    stop = session_.advance(deadline, &watch_->watcher);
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
    pause(explain(watch_->watcher.hit(), *watch_));
  } else if (goal_->steps == 0U || timeline_.now() >= goal_->deadline) {
    pause("");
  }
  return stop;
}

void Debugger::search_backwards() {
  const Tick end = std::min(goal_->deadline, timeline_.now());
  if (end <= timeline_.earliest()) {
    pause("Nothing was found, back to the start of the history");
    return;
  }
  history::Rerun rerun = timeline_.revisit(history::frames_before(end, search_frames));
  goal_->deadline = rerun.now();
  Watch watch = make_watch(rerun.state());
  std::optional<Hit> last;
  while (watch.watcher.search(rerun, end)) {
    Hit hit = watch.watcher.hit();
    if (hit.access && !goal_->rules.empty()) {
      hit.time = hit.step->start;
    }
    if (hit.time < timeline_.now()) {
      last = hit;
    }
  }
  if (last) {
    session_.seek(last->time);
    pause(explain(*last, watch));
  }
}

std::string Debugger::explain(const Hit& hit, const Watch& watch) const {
  std::string what;
  if (hit.access) {
    what = describe_access(*hit.access, *hit.step, symbols());
  } else if (hit.event) {
    what = game::explain(*workspace_.profile(), *hit.event);
  } else if (timeline_.state().in_reset()) {
    what = "the watchdog has reset the Z80; step back to see where it was";
  }
  if (hit.rule >= watch.numbers.size()) {
    return what;
  }
  return fmt::format("Breakpoint {}{}{}", watch.numbers[hit.rule], what.empty() ? "" : ": ", what);
}

std::optional<board::Step> Debugger::last_step() const {
  const Tick before = position_before(1);
  if (before == timeline_.now()) {
    return std::nullopt;
  }
  return timeline_.revisit(before).step();
}

} // namespace waka::debug
