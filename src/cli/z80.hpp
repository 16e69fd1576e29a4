// The subcommands of `waka z80`.
#pragma once

#include "cli/command.hpp"

namespace waka::cli {

void add_z80_test_command(Command z80);
void add_z80_cpm_command(Command z80);
void add_z80_disasm_command(Command z80);
void add_z80_worker_command(Command z80);

} // namespace waka::cli
