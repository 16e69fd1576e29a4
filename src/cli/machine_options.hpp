// The arguments that say which program to run, and on what kind of board.
#pragma once

#include "board/machine.hpp"
#include "cli/command.hpp"
#include "game/profile/profiles.hpp"
#include "host/warning.hpp"
#include "romset/romset.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace waka::cli {

struct MachineOptions {
  std::string rom;
  std::string set;
  std::vector<std::filesystem::path> rom_path;
  std::vector<std::string> dips;
  std::string bus_waits;
  std::filesystem::path profile;
  std::filesystem::path profile_folder; ///< Empty for a command that reads no user settings.

  /// Adds ROM, `--set`, `--rom-path`, `--profile`, `--dip` and `--bus-waits`.
  void declare(Command command);

  /// Loads the set, and prints its warnings.
  romset::RomSet load_set() const;

  /// Null for an unknown program.
  std::shared_ptr<const game::Profile> find_profile(const board::Roms& roms) const;

  /// `switches`, with each `--dip` applied.
  board::Switches with_dips(board::Switches switches, const board::Roms& roms) const;

  /// A machine at power-on, with the switches and the timing that were asked for.
  board::Machine power_on(const romset::RomSet& loaded, board::Outputs outputs) const;
};

} // namespace waka::cli
