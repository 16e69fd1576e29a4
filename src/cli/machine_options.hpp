// The arguments that say which program to run, and on what kind of board.
#pragma once

#include "board/machine.hpp"
#include "cli/command.hpp"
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

  /// Adds ROM, `--set`, `--rom-path`, `--dip` and `--bus-waits`.
  void declare(Command command);

  /// Loads the set, and prints its warnings.
  romset::RomSet load_set() const;

  /// A machine at power-on, with the switches and the timing that were asked for.
  board::Machine power_on(const romset::RomSet& loaded, board::Outputs outputs) const;
};

} // namespace waka::cli
