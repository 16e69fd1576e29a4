#include "base/error.hpp"
#include "cli/commands.hpp"

#include <csignal>
#include <cstdio>
#include <exception>

namespace {

using waka::cli::ExitStatus;

int report_failure(const char* message, ExitStatus status) {
  std::fprintf(stderr, "waka: %s\n", message);
  return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then reported like a full disk.
#endif
  try {
    const ExitStatus status =
        waka::cli::run_command_line({argv + 1, argv + argc}, waka::cli::declare_commands, "play");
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
