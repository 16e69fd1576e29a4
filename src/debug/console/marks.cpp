// Commands for breakpoints, watches and labels.
#include "debug/console/command.hpp"
#include "debug/listing.hpp"
#include "debug/words.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

using Text = std::string_view;

/// Why it will never stop the run, if that is known.
std::optional<std::string> problem_of(Console& console, const Breakpoint& breakpoint) {
  if (!breakpoint.rule) {
    return breakpoint.problem;
  }
  const auto& profile = console.workspace().profile();
  const auto reason = breakpoint.rule->kind == Rule::Kind::Ghost && profile
                          ? game::why_never(*profile, breakpoint.rule->trigger)
                          : std::nullopt;
  return reason ? std::optional("it will never be hit: " + *reason) : std::nullopt;
}

void say_breakpoint(Console& console, const Breakpoint& breakpoint) {
  const auto problem = problem_of(console, breakpoint);
  console.say(fmt::format("Breakpoint {}: {}{}{}", breakpoint.number, breakpoint.title(),
                          breakpoint.enabled ? "" : " (disabled)",
                          problem ? " (" + *problem + ")" : ""));
}

void list_breakpoints(Console& console, Text /*arguments*/) {
  if (console.workspace().breakpoints().empty()) {
    console.say("There are no breakpoints");
  }
  for (const Breakpoint& breakpoint : console.workspace().breakpoints()) {
    say_breakpoint(console, breakpoint);
  }
}

void delete_breakpoints(Console& console, Text arguments) {
  Workspace& workspace = console.workspace();
  if (arguments != "all") {
    workspace.remove_breakpoint(count_or(console, arguments, 1));
    return;
  }
  while (!workspace.breakpoints().empty()) {
    workspace.remove_breakpoint(workspace.breakpoints().back().number);
  }
}

void add_watch(Console& console, Text arguments) {
  constexpr std::size_t long_list = 24;
  const std::size_t count = console.workspace().watches().size();
  if (!arguments.empty()) {
    console.workspace().add_watch(arguments);
  }
  say_watches(console, arguments.empty() || count < long_list ? 0 : count);
}

void add_label(Console& console, Text arguments) {
  const auto [name, address] = first_word(arguments);
  console.workspace().add_label(std::string(name),
                                console.workspace().address_of(address.empty() ? "pc" : address));
  say_decimal_addresses(console, address);
}

void list_symbols(Console& console, Text arguments) {
  const std::string part = base::to_lower(arguments);
  for (const auto& [name, value] : console.symbols().values()) {
    if (base::to_lower(name).find(part) != std::string::npos) {
      console.say(fmt::format("${:04X}  {}", value, name));
    }
  }
}

} // namespace

ConsoleCommands mark_commands() {
  return {
      {"break", "b", "WHERE [if CONDITION]", "Add a breakpoint or a watchpoint; see 'help where'",
       [](Console& c, Text where) { say_breakpoint(c, c.workspace().add_breakpoint(where)); }},
      {"breakpoints", "bl", "", "List the breakpoints", list_breakpoints},
      {"delete", "", "N|all", "Remove a breakpoint", delete_breakpoints},
      {"enable", "", "N", "Switch a breakpoint on",
       [](Console& c, Text n) { c.workspace().enable_breakpoint(count_or(c, n, 1), true); }},
      {"disable", "", "N", "Switch a breakpoint off",
       [](Console& c, Text n) { c.workspace().enable_breakpoint(count_or(c, n, 1), false); }},
      {"watch", "w", "[EXPRESSION]", "Show a value at every stop", add_watch},
      {"unwatch", "", "N", "Remove a watch",
       [](Console& c, Text n) {
         c.workspace().remove_watch(static_cast<std::size_t>(count_or(c, n, 1) - 1));
       }},
      {"label", "", "NAME [ADDRESS]", "Name an address, or PC", add_label},
      {"unlabel", "", "NAME", "Remove one of your labels",
       [](Console& c, Text name) { c.workspace().remove_label(name); }},
      {"labels", "", "[PART]", "List the symbols whose names contain PART", list_symbols},
  };
}

} // namespace waka::debug
