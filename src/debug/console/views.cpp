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

#include <array>

namespace waka::debug {
namespace {

using Text = std::string_view;

/// `ADDRESS COUNT` or `ADDRESS, COUNT`. An address with spaces in it needs the comma.
std::pair<Text, Text> address_and_count(Text arguments) {
  const bool two_words = base::words(arguments).size() == 2;
  return cut(arguments, two_words && arguments.find(',') == Text::npos ? " " : ",");
}

void show_registers(Workbench& bench, Text /*arguments*/) {
  const z80::Registers& r = bench.machine().state().cpu.registers;
  bench.say(fmt::format("{} pc={:04X}", register_line(r), r.pc));
  bench.say(fmt::format("af'={:04X} bc'={:04X} de'={:04X} hl'={:04X} wz={:04X} i={:02X} r={:02X}",
                        r.af_alt, r.bc_alt, r.de_alt, r.hl_alt, r.wz, r.i, r.r));
  bench.say(fmt::format("flags={} im={} iff1={:d} iff2={:d}", flag_letters(r.f), r.interrupt_mode,
                        r.iff1, r.iff2));
}

void show_code(Workbench& bench, Text arguments) {
  const auto [start, count] = address_and_count(arguments);
  u16 address = bench.workspace().address_of(start.empty() ? "pc" : start);
  for (u64 left = count.empty() ? 10 : number_in(bench, count, 1, 0x10000); left > 0; --left) {
    if (const Text label = bench.symbols().label_at(address); !label.empty()) {
      bench.say(fmt::format("{}:", label));
    }
    say_instruction(bench, address);
    address = list_instruction(bench.machine(), {}, address).next();
  }
}

void show_memory(Workbench& bench, Text arguments) {
  constexpr u64 per_row = 16;
  const auto [start, count] = address_and_count(arguments);
  u16 address = bench.workspace().address_of(start);
  for (u64 left = count.empty() ? 64 : number_in(bench, count, 1, 0x10000); left > 0;) {
    std::string row = fmt::format("{:04X} ", address);
    for (u64 column = 0; column < per_row && left > 0; ++column, --left) {
      row += fmt::format(" {:02X}", bench.machine().peek(address++));
    }
    bench.say(row);
  }
}

void show_stack(Workbench& bench, Text /*arguments*/) {
  const symbols::Table& symbols = bench.symbols();
  bench.say(
      fmt::format("at {}", describe_address(symbols, bench.machine().state().cpu.registers.pc)));
  for (const Call& call : call_stack(bench.timeline())) {
    bench.say(fmt::format("in {}, {} {}{}", describe_address(symbols, call.routine),
                          call.interrupt ? "interrupting" : "called from",
                          describe_address(symbols, call.from), call.guessed ? " (guessed)" : ""));
  }
}

void show_bus(Workbench& bench, Text /*arguments*/) {
  const auto step = bench.debugger().last_step();
  if (!step) {
    bench.say("No step has been taken");
    return;
  }
  bench.say(fmt::format("{:04X}  {}: {} T", step->pc,
                        describe_step(bench.machine(), bench.symbols(), *step),
                        step->end - step->start));
  for (const board::BusCycle& cycle : step->cycles()) {
    bench.say(fmt::format("  T+{:<2} {:<5} {:04X} {:02X}{}", cycle.start - step->start,
                          name_of(cycle.kind), cycle.address, cycle.data,
                          cycle.waits > 0 ? fmt::format("  {} wait", cycle.waits) : ""));
  }
}

void show_trace(Workbench& bench, Text arguments) {
  const u64 steps = arguments.empty() ? 10 : number_in(bench, arguments, 1, 100'000);
  history::Rerun rerun = bench.timeline().revisit(bench.debugger().position_before(steps));
  write_trace(rerun, bench.timeline().now(), bench.symbols(), bench.sink());
}

void show_profile(Workbench& bench, Text arguments) {
  const u64 frames = arguments.empty() ? 60 : number_in(bench, arguments, 1, 10'000);
  const TimeSpent spent = measure_routines(bench.timeline(), frames);
  bench.say(
      fmt::format("{} T-states, {:.1f}% of them halted", spent.span, spent.percent(spent.halted)));
  bench.say(fmt::format("{:>10} {:>6} {:>10} {:>7}  routine", "own", "%", "total", "calls"));
  for (const RoutineTime& routine : spent.routines) {
    bench.say(fmt::format("{:>10} {:>6.2f} {:>10} {:>7}  {}", routine.own,
                          spent.percent(routine.own), routine.total, routine.calls,
                          routine.name(bench.symbols())));
  }
}

void show_decisions(Workbench& bench, Text arguments) {
  const u64 count = count_or(bench, arguments, 10);
  const game::Profile& profile = bench.profile();
  game::Journal journal(bench.workspace().profile());
  journal.follow(bench.timeline());
  std::vector<game::GhostEvent> events;
  std::ranges::copy_if(journal.events(), std::back_inserter(events), worth_logging);
  if (events.empty()) {
    bench.say("No ghost has decided anything in the last ten seconds");
  }
  for (const game::GhostEvent& event :
       std::span(events).last(std::min<u64>(count, events.size()))) {
    bench.say(fmt::format("{:>6}  {}", event.frame, game::explain(profile, event)));
  }
}

constexpr auto views = std::to_array<ConsoleCommand>({
    {"where", "", "", "Show the time and the next instruction",
     [](Workbench& b, Text) { say_position(b); }},
    {"regs", "r", "", "Show the registers", show_registers},
    {"print", "p", "EXPRESSION", "Evaluate; see 'help expressions'",
     [](Workbench& b, Text text) { b.say(describe_value(b.workspace().value_of(text))); }},
    {"disasm", "d", "[ADDRESS [N]]", "Disassemble N instructions", show_code},
    {"mem", "m", "ADDRESS [N]", "Show N bytes", show_memory},
    {"stack", "bt", "", "Show the calls that are open", show_stack},
    {"bus", "", "", "Show the last step's bus cycles", show_bus},
    {"trace", "", "[N]", "Show the last N steps", show_trace},
    {"profile", "", "[N]", "Show T-states by routine in the last N frames", show_profile},
    {"log", "", "[N]", "Explain the ghosts' last N decisions", show_decisions},
});

} // namespace

std::span<const ConsoleCommand> view_commands() {
  return views;
}

} // namespace waka::debug
