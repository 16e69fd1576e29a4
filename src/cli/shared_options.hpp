// The options that several subcommands take.
#pragma once

#include "cli/command.hpp"
#include "host/run/run_options.hpp"

namespace waka::cli {

void declare_options(Command command, host::MachineOptions& options);
void declare_options(Command command, host::RunOptions& options);

} // namespace waka::cli
