#include "base/error.hpp"
#include "cli/commands.hpp"
#include "host/system.hpp"

#include <cstdio>
#include <exception>

namespace {

using waka::cli::ExitStatus;

int report_failure(const char* message, ExitStatus status) {
  waka::host::report_failure(message);
  return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
  try {
    const ExitStatus status = waka::cli::run_command_line(waka::host::start_program(argc, argv),
                                                          waka::cli::declare_commands, "play");
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      return report_failure("cannot write to standard output", ExitStatus::Failed);
    }
    return static_cast<int>(status);
  } catch (const waka::UsageError& error) {
    return report_failure(error.what(), ExitStatus::WrongUsage);
  } catch (const std::exception& error) {
    return report_failure(error.what(), ExitStatus::Failed);
  }
}
