#pragma once

#include "board/chips.hpp"
#include "board/inputs.hpp"

#include <memory>
#include <string>
#include <vector>

namespace waka::romset {

struct Match;

/// A program that is ready to run.
struct RomSet {
  /// Short, and safe as a file name: `pacman`, `glimmer`. A hack or a homebrew ends in a checksum,
  /// as in `invaders-1f0c22ab`.
  std::string name;
  std::string title;
  board::Chips chips;
  board::Switches switches;          ///< As they left the factory.
  std::vector<std::string> warnings; ///< One line each.
  std::string source;                ///< Its folder, archive or binary; empty if it is built in.

  /// The name that its files suggest, under which earlier releases saved for it.
  std::string former_name = name;

  /// What earlier releases made of its files, if that differs. Their states open with these.
  std::shared_ptr<const board::Chips> former_chips{};

  /// Its files, and where their bytes went. Null if it is built in.
  std::shared_ptr<const Match> match{};

  /// For a set that was patched, the chips that it was made from.
  std::shared_ptr<const board::Chips> parent_chips{};
};

/// The game that is built into the program.
RomSet bundled_game();

/// A set's name without the checksum that a rebuild would change.
std::string lasting_name(std::string_view set);

} // namespace waka::romset
