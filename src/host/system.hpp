// What each operating system gives a program in its own way. All text is UTF-8.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waka::host {

/// Makes the standard streams ready, and returns the arguments that follow the program's name.
std::vector<std::string> start_program(int argc, char** argv);

bool is_terminal(std::FILE* stream);

/// Writes any bytes, and never throws. A failure shows in `ferror`.
void write_text(std::FILE* stream, std::string_view text);

/// A line typed at the terminal, or nothing at the end of input.
std::optional<std::string> read_typed_line();

/// Closes the console that Windows opens for a program which is not started from one.
void close_own_console();

/// Says why the program ends: on standard error, or in a box once `close_own_console` has.
void report_failure(const std::string& message);

/// The tops of the file system, on a system that has several.
std::vector<std::filesystem::path> drives();

} // namespace waka::host
