#pragma once

#include "host/run/output_guard.hpp"
#include "host/warning.hpp"
#include "session/session.hpp"

#include <filesystem>

namespace waka::host {

/// Which program to run, and on what kind of board.
struct MachineOptions {
  std::string rom;
  std::string set;
  std::vector<std::filesystem::path> rom_path;
  std::filesystem::path profile;
  std::filesystem::path profile_folder; ///< Empty for a command that reads no user settings.
  std::vector<std::filesystem::path> symbols;
  std::vector<std::string> dips;
  std::string bus_waits;
  std::string sprites;
  std::vector<std::filesystem::path> patches;
  std::vector<std::string> cheats;

  /// Reads the set, its patches and the profiles, and gives their warnings. Symbols wait for
  /// `read_symbols`.
  session::Program load_program(const Warn& warn = print_warning) const;

  /// The same, with the symbols.
  session::Program load_with_symbols(const Warn& warn) const;

  void read_symbols(session::Session& session, const Warn& warn = print_warning) const;

  /// Tells `guard` of every file that the session's program comes from.
  void list_inputs(const session::Session& session, OutputGuard& guard) const;

  /// Reads all of them again, after a rebuild. If they cannot be read, the old ones run on.
  void reload(session::Session& session, const Warn& warn = print_warning) const;

  /// The session's, with those changed that are named here.
  session::BoardSettings settings_for(const session::Session& session) const;
};

} // namespace waka::host
