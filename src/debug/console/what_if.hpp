// The parts of the commands for a what-if that a front end needs too.
#pragma once

#include "debug/console/console.hpp"

namespace waka::debug {

/// Where the runs part, and how they end. A sentence each.
std::vector<std::string> describe_outcome(Debugger& debugger, const WhatIf::Outcome& outcome);

/// `reload [same]`, for `Console::add`. `read_again` puts the rebuilt program in the session.
ConsoleCommand reload_command(std::function<void(session::Session&)> read_again);

} // namespace waka::debug
