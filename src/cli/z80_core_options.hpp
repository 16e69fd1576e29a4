#pragma once

#include "cli/command.hpp"
#include "suites/foreign/core_process.hpp"

namespace waka::cli {

/// The options that `z80 test` and `z80 cpm` share, for somebody else's core.
struct ForeignCoreOptions {
  std::filesystem::path library;
  std::vector<std::string> ignore;
  std::optional<u64> timeout;

  void declare(Command command);

  suites::CoreLaunch launch_of_library() const;
  suites::CoreLaunch launch_of_command(const std::string& command) const;
};

} // namespace waka::cli
