// The debugger's commands as text, for a terminal, a script and the console panel alike.
#pragma once

#include "debug/workbench.hpp"

namespace waka::debug {

/// Carries out one line. A command that runs only sets the debugger's goal. Returns false for
/// `quit`, and throws an `InputError` for a mistake.
bool execute(Workbench& bench, std::string_view line);

/// If the debugger has stopped since the last call, says why and where, and shows the watches.
/// Returns the reason then.
std::optional<std::string> report_stop(Workbench& bench);

/// A watch's value, or what is wrong with it.
std::string watch_value(const Workspace& workspace, const std::string& watch);

} // namespace waka::debug
