#pragma once

#include "debug/console_rig.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {

/// A console on a program that is loaded from disk, with the files that lie beside it.
struct SourceRig : ConsoleRig {
  explicit SourceRig(const std::filesystem::path& rom, const std::filesystem::path& workspace = {})
      : ConsoleRig(options_for(rom).load_with_symbols(refuse)) {
    give_files(workspace, options_for(rom));
  }

  /// Carries out commands, and returns the line at PC: "main.c:12".
  std::string line_after(std::string_view commands) {
    (*this)(commands);
    const symbols::SourceMap& source = debugger.symbols().source();
    const auto line = source.location_of(pc());
    return line ? source.describe(*line) : "nowhere";
  }

private:
  static void refuse(const std::string& warning) { FAIL(warning); }

  static host::MachineOptions options_for(const std::filesystem::path& rom) {
    host::MachineOptions options;
    options.rom = host::to_utf8(rom);
    return options;
  }
};

/// Runs a script of roms/tools in a folder.
inline Finished run_tool(const std::string& script, const std::filesystem::path& folder,
                         std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"sh", "-c", R"(cd "$0" && exec python3 -B "$@")", folder.string(),
                    source_path("roms/tools/" + script).string()});
  return run_program(arguments);
}

} // namespace waka::test
