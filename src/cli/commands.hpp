#pragma once

#include "cli/command.hpp"

namespace waka::cli {

/// Adds every subcommand.
void declare_commands(Command program);

// Each of these has a file of its own.
void add_bench_command(Command program);
void add_play_command(Command program);
void add_roms_command(Command program);
void add_dap_command(Command program);
void add_debug_command(Command program);
void add_ghosts_command(Command program);
void add_pattern_command(Command program);
void add_run_command(Command program);
void add_z80_command(Command program);

} // namespace waka::cli
