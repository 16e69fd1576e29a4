#pragma once

#include "debug/workbench.hpp"

#include <span>

namespace waka::debug {

struct ConsoleCommand {
  std::string_view name;
  std::string_view alias;
  std::string_view usage; ///< Of the arguments. Those in brackets are optional.
  std::string_view help;
  void (*run)(Workbench& bench, std::string_view arguments);
};

// A file each.
std::span<const ConsoleCommand> motion_commands();
std::span<const ConsoleCommand> workspace_commands();
std::span<const ConsoleCommand> view_commands();
std::span<const ConsoleCommand> edit_commands();

/// Evaluates an argument that must lie between `least` and `most`.
u64 number_in(Workbench& bench, std::string_view text, u64 least, u64 most);

/// The same for one from 1 up that may be left out.
u64 count_or(Workbench& bench, std::string_view text, u64 fallback);

/// One line of disassembly.
void say_instruction(Workbench& bench, u16 address);

/// The time, and what the Z80 will do next.
void say_position(Workbench& bench);

void say_watches(Workbench& bench);

} // namespace waka::debug
