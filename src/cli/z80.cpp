#include "cli/z80.hpp"

#include "cli/commands.hpp"

namespace waka::cli {

void add_z80_command(Command program) {
  const Command z80 = program.subcommand("z80", "Test a Z80 core, or disassemble");
  add_z80_test_command(z80);
  add_z80_cpm_command(z80);
  add_z80_disasm_command(z80);
  add_z80_worker_command(z80);
}

} // namespace waka::cli
