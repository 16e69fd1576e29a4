// What the commands share.
#pragma once

#include "debug/console/console.hpp"

namespace waka::debug {

// A file each.
ConsoleCommands motion_commands();
ConsoleCommands mark_commands();
ConsoleCommands view_commands();
ConsoleCommands code_commands();
ConsoleCommands variable_commands();
ConsoleCommands edit_commands();
ConsoleCommands source_commands();
ConsoleCommands patch_commands();
ConsoleCommands paint_commands();
ConsoleCommands what_if_commands();
ConsoleCommands cheat_commands();

/// Evaluates an argument that must lie between `least` and `most`.
u64 number_in(Console& console, std::string_view text, u64 least, u64 most);

/// The same for one from 1 up that may be left out.
u64 count_or(Console& console, std::string_view text, u64 fallback);

/// Evaluates the number of a frame that has been run.
u64 frame_in_history(Console& console, std::string_view text);

/// `ADDRESS COUNT` or `ADDRESS, COUNT`. An address with spaces in it needs the comma.
std::pair<std::string_view, std::string_view> address_and_count(std::string_view arguments);

/// Brings the log of code and data up to date, which a break can cut short, and then acts.
void after_gathering(Console& console, std::function<void()> action);

void search_memory(Console& console, std::string_view arguments);

/// One line of disassembly.
void say_instruction(Console& console, u16 address);
void say_listed(Console& console, const ListedInstruction& listed);

/// For a command whose answer does not show its address. If `text` has one such as 38, which looks
/// like hexadecimal and is not, says how it was read.
void say_decimal_addresses(Console& console, std::string_view text);

/// The line of source at PC, if there is one and it is wanted.
void say_source_line(Console& console);

void print_expression(Console& console, std::string_view text);

/// The time, and what the Z80 will do next.
void say_position(Console& console);

/// From the one at `first` on, counting from 0.
void say_watches(Console& console, std::size_t first = 0);

} // namespace waka::debug
