// Commands that move through time.
#include "debug/console/command.hpp"
#include "debug/words.hpp"
#include "game/state/start.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using Text = std::string_view;

Rule rule_from(Console& console, Text prefix, Text arguments) {
  Rule rule = parse_rule(fmt::format("{}{}", prefix, arguments), console.workspace().vocabulary());
  const auto [word, range] = first_word(cut(arguments, " if ").first);
  say_decimal_addresses(console, range.empty() ? word : range);
  if (rule.line) {
    console.offer_source();
  }
  return rule;
}

void run_backwards(Console& console, Text arguments) {
  if (arguments.empty()) {
    console.debugger().run_back();
  } else {
    console.debugger().run_back_to(rule_from(console, "", arguments));
  }
}

void go_to_frame(Console& console, Text arguments) {
  console.debugger().travel_to(history::start_of_frame(frame_in_history(console, arguments)));
}

void go_to_time(Console& console, Text arguments) {
  const history::Timeline& timeline = console.timeline();
  console.debugger().travel_to(
      number_in(console, arguments, timeline.earliest(), timeline.latest()));
}

void start_level(Console& console, Text arguments) {
  const auto level = static_cast<unsigned>(number_in(console, arguments, 1, game::last_level));
  console.session().restart_at_level(level);
  console.debugger().pause(fmt::format("Level {} has begun", level));
}

} // namespace

ConsoleCommands motion_commands() {
  return {
      {"step", "s", "[N]", "Take N steps, into calls and interrupts",
       [](Console& c, Text n) { c.debugger().step(count_or(c, n, 1)); }},
      {"next", "n", "", "Step over a call, a HALT, a block repeat or an interrupt",
       [](Console& c, Text) { c.debugger().step_over(); }},
      {"finish", "out", "", "Run until this routine returns",
       [](Console& c, Text) { c.debugger().step_out(); }},
      {"continue", "c", "", "Run until a breakpoint, or Ctrl-C",
       [](Console& c, Text) { c.debugger().resume(); }},
      {"pause", "", "", "Stop running", [](Console& c, Text) { c.debugger().pause(); }},
      {"until", "u", "WHERE", "Run to anything that 'break' takes",
       [](Console& c, Text where) { c.debugger().run_to(rule_from(c, "", where)); }},
      {"frame", "f", "[N]", "Run to the end of N frames",
       [](Console& c, Text n) { c.debugger().run_frames(count_or(c, n, 1)); }},
      {"line", "", "N", "Run to a scanline; 0 to 223 are visible, and 224 to 263 are VBLANK",
       [](Console& c, Text n) {
         c.debugger().run_to_line(
             static_cast<unsigned>(number_in(c, n, 0, video::lines_per_frame - 1)));
       }},
      {"interrupt", "irq", "", "Run to the start of the next interrupt's handler",
       [](Console& c, Text) { c.debugger().run_to({Rule::Kind::Interrupt}); }},
      {"decision", "", "[GHOST]", "Run to a ghost's next choice at a junction",
       [](Console& c, Text ghost) { c.debugger().run_to(rule_from(c, "on junction ", ghost)); }},
      {"back", "bs", "[N]", "Take N steps back",
       [](Console& c, Text n) { c.debugger().step_back(count_or(c, n, 1)); }},
      {"backframe", "bf", "[N]", "Go back to the start of a frame, N times",
       [](Console& c, Text n) { c.debugger().frames_back(count_or(c, n, 1)); }},
      {"reverse", "rc", "[WHERE]",
       "Run backwards to a breakpoint, or to anything that 'break' takes", run_backwards},
      {"who", "", "ADDRESS", "Run backwards to the instruction that last changed a byte",
       [](Console& c, Text at) { c.debugger().run_back_to(rule_from(c, "change ", at)); }},
      {"goto", "", "FRAME", "Go to the start of a frame that has been run", go_to_frame},
      {"seek", "", "T", "Go to a T-state that has been run", go_to_time},
      {"level", "", "N", "Reset, and start a game at a level from 1 to 256", start_level},
  };
}

} // namespace waka::debug
