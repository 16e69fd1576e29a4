// Commands for breakpoints, watches and labels.
#include "debug/console/command.hpp"
#include "debug/listing.hpp"
#include "debug/words.hpp"
#include "host/files.hpp"

#include <fmt/core.h>

#include <array>

namespace waka::debug {
namespace {

using Text = std::string_view;

void say_breakpoint(Workbench& bench, const Breakpoint& breakpoint) {
  const std::string problem = breakpoint.rule ? "" : fmt::format(" ({})", breakpoint.problem);
  bench.say(fmt::format("Breakpoint {}: {}{}{}", breakpoint.number, breakpoint.text,
                        breakpoint.enabled ? "" : " (disabled)", problem));
}

void list_breakpoints(Workbench& bench, Text /*arguments*/) {
  if (bench.workspace().breakpoints().empty()) {
    bench.say("There are no breakpoints");
  }
  for (const Breakpoint& breakpoint : bench.workspace().breakpoints()) {
    say_breakpoint(bench, breakpoint);
  }
}

void delete_breakpoints(Workbench& bench, Text arguments) {
  Workspace& workspace = bench.workspace();
  if (arguments != "all") {
    workspace.remove_breakpoint(count_or(bench, arguments, 1));
    return;
  }
  while (!workspace.breakpoints().empty()) {
    workspace.remove_breakpoint(workspace.breakpoints().back().number);
  }
}

void add_watch(Workbench& bench, Text arguments) {
  if (!arguments.empty()) {
    bench.workspace().add_watch(arguments);
  }
  say_watches(bench);
}

void add_label(Workbench& bench, Text arguments) {
  const auto [name, address] = first_word(arguments);
  bench.workspace().add_label(std::string(name),
                              bench.workspace().address_of(address.empty() ? "pc" : address));
}

void list_symbols(Workbench& bench, Text arguments) {
  const std::string part = base::to_lower(arguments);
  for (const auto& [name, value] : bench.symbols().values()) {
    if (base::to_lower(name).find(part) != std::string::npos) {
      bench.say(fmt::format("${:04X}  {}", value, name));
    }
  }
}

void load_symbols(Workbench& bench, Text file) {
  const auto symbols = read_symbols(host::from_utf8(file));
  bench.workspace().add_symbols(symbols);
  bench.say(fmt::format("Read {} symbols", symbols.values().size()));
}

constexpr auto workspace_table = std::to_array<ConsoleCommand>({
    {"break", "b", "WHERE [if CONDITION]", "Add a breakpoint or a watchpoint; see 'help where'",
     [](Workbench& b, Text where) { say_breakpoint(b, b.workspace().add_breakpoint(where)); }},
    {"breakpoints", "bl", "", "List the breakpoints", list_breakpoints},
    {"delete", "", "N|all", "Remove a breakpoint", delete_breakpoints},
    {"enable", "", "N", "Switch a breakpoint on",
     [](Workbench& b, Text n) { b.workspace().enable_breakpoint(count_or(b, n, 1), true); }},
    {"disable", "", "N", "Switch a breakpoint off",
     [](Workbench& b, Text n) { b.workspace().enable_breakpoint(count_or(b, n, 1), false); }},
    {"watch", "w", "[EXPRESSION]", "Show a value at every stop", add_watch},
    {"unwatch", "", "N", "Remove a watch",
     [](Workbench& b, Text n) { b.workspace().remove_watch(count_or(b, n, 1) - 1); }},
    {"label", "", "NAME [ADDRESS]", "Name an address, or PC", add_label},
    {"unlabel", "", "NAME", "Remove one of your labels",
     [](Workbench& b, Text name) { b.workspace().remove_label(name); }},
    {"labels", "", "[PART]", "List the symbols whose names contain PART", list_symbols},
    {"symbols", "", "FILE", "Read a symbol file of pasmo, sjasmplus or SDCC", load_symbols},
});

} // namespace

std::span<const ConsoleCommand> workspace_commands() {
  return workspace_table;
}

} // namespace waka::debug
