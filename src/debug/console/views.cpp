// Commands that only look.
#include "debug/call_stack.hpp"
#include "debug/console/command.hpp"
#include "debug/listing.hpp"
#include "debug/profiler.hpp"
#include "debug/registers.hpp"
#include "debug/words.hpp"
#include "game/ghosts/explain.hpp"
#include "game/ghosts/journal.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using Text = std::string_view;

void show_registers(Console& console, Text /*arguments*/) {
  const z80::Registers& r = console.machine().state().cpu.registers;
  console.say(fmt::format("{} pc={:04X}", register_line(r), r.pc));
  console.say(fmt::format("af'={:04X} bc'={:04X} de'={:04X} hl'={:04X} wz={:04X} i={:02X} r={:02X}",
                          r.af_alt, r.bc_alt, r.de_alt, r.hl_alt, r.wz, r.i, r.r));
  console.say(fmt::format("flags={} im={} iff1={:d} iff2={:d}", flag_letters(r.f), r.interrupt_mode,
                          r.iff1, r.iff2));
}

void show_code(Console& console, Text arguments) {
  const auto [start, count] = address_and_count(arguments);
  u16 address = console.workspace().address_of(start.empty() ? "pc" : start);
  console.debugger().inspector().gather(frames_gathered_unasked);
  const Listing listing = console.debugger().inspector().listing();
  for (u64 left = count.empty() ? 10 : number_in(console, count, 1, 0x10000); left > 0; --left) {
    if (const Text label = console.symbols().label_at(address); !label.empty()) {
      console.say(fmt::format("{}:", label));
    }
    const Row row = listing.row_at(address);
    say_listed(console, row);
    address = row.following;
  }
}

void show_memory(Console& console, Text arguments) {
  constexpr u64 per_row = 16;
  const auto [start, count] = address_and_count(arguments);
  u16 address = console.workspace().address_of(start);
  for (u64 left = count.empty() ? 64 : number_in(console, count, 1, 0x10000); left > 0;) {
    std::string row = fmt::format("{:04X} ", address);
    for (u64 column = 0; column < per_row && left > 0; ++column, --left) {
      row += fmt::format(" {:02X}", console.machine().peek(address++));
    }
    console.say(row);
  }
}

void show_stack(Console& console, Text /*arguments*/) {
  const symbols::Table& symbols = console.symbols();
  console.say(
      fmt::format("at {}", describe_address(symbols, console.machine().state().cpu.registers.pc)));
  for (const Call& call : call_stack(console.timeline())) {
    console.say(fmt::format("in {}, {} {}{}", describe_routine(symbols, call.routine),
                            call.interrupt ? "interrupting" : "called from",
                            describe_address(symbols, call.from),
                            call.guessed ? " (guessed)" : ""));
  }
}

void show_bus(Console& console, Text /*arguments*/) {
  const auto step = console.debugger().last_step();
  if (!step) {
    console.say("No step has been taken");
    return;
  }
  console.say(fmt::format("{:04X}  {}: {} T", step->pc,
                          describe_step(console.machine(), console.symbols(), *step),
                          step->end - step->start));
  for (const board::BusCycle& cycle : step->cycles()) {
    console.say(fmt::format("  T+{:<2} {:<5} {:04X} {:02X}{}", cycle.start - step->start,
                            name_of(cycle.kind), cycle.address, cycle.data,
                            cycle.waits > 0 ? fmt::format("  {} wait", cycle.waits) : ""));
  }
}

void show_trace(Console& console, Text arguments) {
  const u64 steps = arguments.empty() ? 10 : number_in(console, arguments, 1, 100'000);
  const history::Timeline& timeline = console.timeline();
  console.debugger().work_on(
      [&console, &timeline, countdown = Stepper::Countdown{timeline.now(), steps},
       sweep = std::optional<Sweep>(),
       trace = Trace([&]() -> const symbols::Table& { return console.symbols(); },
                     console.sink())]() mutable {
        if (!sweep && console.debugger().stepper().count_back(timeline, countdown)) {
          sweep = {countdown.position, timeline.now()};
        }
        return sweep && sweep->go_on(timeline, [&](history::Rerun& rerun) {
          trace.before_step(rerun.machine());
          trace.after_step(history::stride(rerun, timeline.now()));
        });
      });
}

void say_time_spent(Console& console, const TimeSpent& spent) {
  console.say(
      fmt::format("{} T-states, {:.1f}% of them halted", spent.span, spent.percent(spent.halted)));
  console.say(fmt::format("{:>10} {:>6} {:>10} {:>7}  routine", "own", "%", "total", "calls"));
  for (const RoutineTime& routine : spent.routines) {
    console.say(fmt::format("{:>10} {:>6.2f} {:>10} {:>7}  {}", routine.own,
                            spent.percent(routine.own), routine.total, routine.calls,
                            routine.name(console.symbols())));
  }
}

void show_profile(Console& console, Text arguments) {
  const u64 frames = arguments.empty() ? 60 : number_in(console, arguments, 1, 10'000);
  console.debugger().work_on([&console, profiler = Profiler(console.timeline(), frames)]() mutable {
    const bool done = profiler.go_on(console.timeline());
    if (done) {
      say_time_spent(console, profiler.result());
    }
    return done;
  });
}

void show_decisions(Console& console, Text arguments) {
  const u64 count = count_or(console, arguments, 10);
  const game::Journal& journal = console.session().journal();
  const game::Profile& profile = journal.profile();
  const Tick since = history::frames_before(console.timeline().now(), game::Journal::frames_kept);
  std::vector<game::GhostEvent> events;
  std::ranges::copy_if(
      journal.events(), std::back_inserter(events),
      [&](const game::GhostEvent& event) { return event.time > since && worth_logging(event); });
  if (events.empty()) {
    console.say("No ghost has decided anything in the last ten seconds");
  }
  for (const game::GhostEvent& event :
       std::span(events).last(std::min(static_cast<std::size_t>(count), events.size()))) {
    console.say(fmt::format("{:>6}  {}", event.frame, game::explain(profile, event)));
  }
}

} // namespace

ConsoleCommands view_commands() {
  return {
      {"where", "", "", "Show the time and the next instruction",
       [](Console& c, Text) { say_position(c); }},
      {"regs", "r", "", "Show the registers", show_registers},
      {"print", "p", "EXPRESSION", "Evaluate; see 'help expressions'", print_expression},
      {"disasm", "d", "[ADDRESS [N]]", "Disassemble N instructions", show_code},
      {"mem", "m", "ADDRESS [N]", "Show N bytes", show_memory},
      {"stack", "bt", "", "Show the calls that are open", show_stack},
      {"bus", "", "", "Show the last step's bus cycles", show_bus},
      {"trace", "", "[N]", "Show the last N steps", show_trace},
      {"profile", "", "[N]", "Show T-states by routine in the last N frames", show_profile},
      {"log", "", "[N]", "Explain the ghosts' last N decisions", show_decisions},
  };
}

} // namespace waka::debug
