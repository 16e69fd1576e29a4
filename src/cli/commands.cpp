#include "cli/commands.hpp"

namespace waka::cli {

void declare_commands(Command program) {
  add_play_command(program);
  add_debug_command(program);
  add_dap_command(program);
  add_run_command(program);
  add_roms_command(program);
  add_ghosts_command(program);
  add_pattern_command(program);
  add_z80_command(program);
  add_bench_command(program);
  program.footer("Without a subcommand, waka plays. Without a ROM, it runs the bundled game.");
}

} // namespace waka::cli
