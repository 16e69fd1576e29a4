#pragma once

#include "board/chips.hpp"
#include "board/inputs.hpp"

#include <string>
#include <vector>

namespace waka::romset {

/// A program that is ready to run.
struct RomSet {
  std::string name; ///< Short, and safe as a file name: `pacman`, `glimmer`.
  std::string title;
  board::Chips chips;
  board::Switches switches;          ///< As they left the factory.
  std::vector<std::string> warnings; ///< One line each.
};

/// The game that is built into the program.
RomSet bundled_game();

} // namespace waka::romset
