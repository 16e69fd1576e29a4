// Names for the operator's switches. What they mean is up to the program that reads them.
#pragma once

#include "board/inputs.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waka::game {

/// A group of switches. Bits 0 to 7 are the DSW port, and bit 8 is the cocktail link.
struct DipSwitch {
  struct Choice {
    std::string name;
    unsigned bits;
  };

  std::string name;
  unsigned mask;
  std::vector<Choice> choices;

  /// The name of the current choice; empty if it has none.
  std::string_view read(board::Switches switches) const;

  void write(board::Switches& switches, const Choice& choice) const;
};

/// The switches as the board's manual names them, for a program with no profile of its own.
std::span<const DipSwitch> standard_switches();

/// Applies `NAME=VALUE`. A wrong one is a `UsageError` that lists the choices.
void set_switch(board::Switches& switches, std::span<const DipSwitch> known,
                std::string_view setting);

} // namespace waka::game
