#include "cli/commands.hpp"
#include "host/error.hpp"

#include <cstdio>
#include <exception>

namespace {

using waka::cli::ExitStatus;

void declare_commands(waka::cli::Command program) {
  using namespace waka::cli;
  add_play_command(program);
  add_debug_command(program);
  add_run_command(program);
  add_roms_command(program);
  add_ghosts_command(program);
  add_z80_command(program);
  program.footer("Without a subcommand, waka plays. Without a ROM, it runs the bundled game.");
}

int report_failure(const char* message, ExitStatus status) {
  std::fprintf(stderr, "waka: %s\n", message);
  return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
  try {
    const ExitStatus status =
        waka::cli::run_command_line({argv + 1, argv + argc}, declare_commands, "play");
    if (std::fflush(stdout) != 0) {
      return report_failure("cannot write to standard output", ExitStatus::Failed);
    }
    return static_cast<int>(status);
  } catch (const waka::UsageError& error) {
    return report_failure(error.what(), ExitStatus::WrongUsage);
  } catch (const std::exception& error) {
    return report_failure(error.what(), ExitStatus::Failed);
  }
}
