// Commands that move through time.
#include "debug/console/command.hpp"
#include "debug/start_level.hpp"
#include "game/state/start.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

using Text = std::string_view;

Rule rule_from(Workbench& bench, Text prefix, Text arguments) {
  return parse_rule(fmt::format("{}{}", prefix, arguments), bench.workspace().vocabulary());
}

void run_backwards(Workbench& bench, Text arguments) {
  if (arguments.empty()) {
    bench.debugger().run_back();
  } else {
    bench.debugger().run_back_to(rule_from(bench, "", arguments));
  }
}

void go_to_frame(Workbench& bench, Text arguments) {
  const u64 first = board::frame_at(bench.timeline().earliest());
  const u64 last = board::frame_at(bench.timeline().latest());
  bench.debugger().travel_to(start_of_frame(number_in(bench, arguments, first, last)));
}

void go_to_time(Workbench& bench, Text arguments) {
  const history::Timeline& timeline = bench.timeline();
  bench.debugger().travel_to(number_in(bench, arguments, timeline.earliest(), timeline.latest()));
}

void start_level(Workbench& bench, Text arguments) {
  const auto level = static_cast<unsigned>(number_in(bench, arguments, 1, game::last_level));
  start_at_level(bench.timeline(), bench.profile(), level);
  bench.debugger().pause(fmt::format("Level {} has begun", level));
}

constexpr auto motions = std::to_array<ConsoleCommand>({
    {"step", "s", "[N]", "Take N steps, into calls and interrupts",
     [](Workbench& b, Text n) { b.debugger().step(count_or(b, n, 1)); }},
    {"next", "n", "", "Step over a call, a HALT, a block repeat or an interrupt",
     [](Workbench& b, Text) { b.debugger().step_over(); }},
    {"finish", "out", "", "Run until this routine returns",
     [](Workbench& b, Text) { b.debugger().step_out(); }},
    {"continue", "c", "", "Run until a breakpoint, or Ctrl-C",
     [](Workbench& b, Text) { b.debugger().resume(); }},
    {"pause", "", "", "Stop running", [](Workbench& b, Text) { b.debugger().pause(); }},
    {"until", "u", "WHERE", "Run to anything that 'break' takes",
     [](Workbench& b, Text where) { b.debugger().run_to(rule_from(b, "", where)); }},
    {"frame", "f", "[N]", "Run to the end of N frames",
     [](Workbench& b, Text n) { b.debugger().run_frames(count_or(b, n, 1)); }},
    {"line", "", "N", "Run to a scanline; 0 to 223 are visible, and 224 to 263 are VBLANK",
     [](Workbench& b, Text n) {
       b.debugger().run_to_line(
           static_cast<unsigned>(number_in(b, n, 0, video::lines_per_frame - 1)));
     }},
    {"interrupt", "irq", "", "Run to the start of the next interrupt's handler",
     [](Workbench& b, Text) { b.debugger().run_to({Rule::Kind::Interrupt}); }},
    {"decision", "", "[GHOST]", "Run to a ghost's next choice at a junction",
     [](Workbench& b, Text ghost) { b.debugger().run_to(rule_from(b, "on junction ", ghost)); }},
    {"back", "bs", "[N]", "Take N steps back",
     [](Workbench& b, Text n) { b.debugger().step_back(count_or(b, n, 1)); }},
    {"backframe", "bf", "[N]", "Go back to the start of a frame, N times",
     [](Workbench& b, Text n) { b.debugger().frames_back(count_or(b, n, 1)); }},
    {"reverse", "rc", "[WHERE]", "Run backwards to a breakpoint, or to anything that 'break' takes",
     run_backwards},
    {"who", "", "ADDRESS", "Run backwards to the instruction that last changed a byte",
     [](Workbench& b, Text at) { b.debugger().run_back_to(rule_from(b, "change ", at)); }},
    {"goto", "", "FRAME", "Go to the start of a frame that has been run", go_to_frame},
    {"seek", "", "T", "Go to a T-state that has been run", go_to_time},
    {"level", "", "N", "Reset, and start a game at a level from 1 to 256", start_level},
});

} // namespace

std::span<const ConsoleCommand> motion_commands() {
  return motions;
}

} // namespace waka::debug
