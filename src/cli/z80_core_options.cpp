#include "cli/z80_core_options.hpp"

#include "cli/z80.hpp"
#include "host/files.hpp"
#include "suites/foreign/worker.hpp"

#include <memory>

namespace waka::cli {
namespace {

constexpr const char* worker_command = "worker";
constexpr u64 default_timeout = 5;

} // namespace

void ForeignCoreOptions::declare(Command command) {
  command.option("--core", library, "LIBRARY",
                 "Use the core in a shared library, built with waka/z80_core.h");
  command.option("--ignore", ignore, "LIST", "Do not compare these: xy, wz, q, r, bus, time");
  command
      .option("--timeout", timeout, "SECONDS", "How long a core may take to answer; 5 by default")
      .between(1, 86'400);
}

suites::CoreLaunch ForeignCoreOptions::launch_of_library() const {
  return {{host::to_utf8(host::own_program()), "z80", worker_command, "--", host::to_utf8(library)},
          std::chrono::seconds(timeout.value_or(default_timeout))};
}

suites::CoreLaunch ForeignCoreOptions::launch_of_command(const std::string& command) const {
  return {host::shell_arguments(command), std::chrono::seconds(timeout.value_or(default_timeout))};
}

void add_z80_worker_command(Command z80) {
  const auto library = std::make_shared<std::filesystem::path>();
  Command worker =
      z80.subcommand(worker_command, "Hold a library for --core; waka runs this itself");
  worker.hide();
  worker.option("library", *library, "LIBRARY", "A shared library").required();
  worker.action([library] {
    suites::serve_library(*library);
    return ExitStatus::Done;
  });
}

} // namespace waka::cli
