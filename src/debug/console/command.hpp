// What the commands share.
#pragma once

#include "debug/console/console.hpp"

namespace waka::debug {

// A file each.
ConsoleCommands motion_commands();
ConsoleCommands mark_commands();
ConsoleCommands view_commands();
ConsoleCommands edit_commands();
ConsoleCommands patch_commands();
ConsoleCommands paint_commands();
ConsoleCommands what_if_commands();
ConsoleCommands cheat_commands();

/// Evaluates an argument that must lie between `least` and `most`.
u64 number_in(Console& console, std::string_view text, u64 least, u64 most);

/// The same for one from 1 up that may be left out.
u64 count_or(Console& console, std::string_view text, u64 fallback);

/// One line of disassembly.
void say_instruction(Console& console, u16 address);

/// The time, and what the Z80 will do next.
void say_position(Console& console);

void say_watches(Console& console);

} // namespace waka::debug
