// The core options: the operator's switches, and the bus timing.
#pragma once

#include "board/inputs.hpp"
#include "game/profile/dip_switches.hpp"
#include "libretro/callbacks.hpp"

#include <span>

namespace waka::libretro {

struct Options {
  board::Switches switches;
  board::Controls toggles = 0; ///< The service and rack-test switches.
  bool bus_waits = true;
};

/// The list may not change later, so it has the switches of every built-in profile.
void declare_options(const Callbacks& frontend);

/// Hides the switches that this program does not have.
void show_options_for(std::span<const game::DipSwitch> switches, const Callbacks& frontend);

Options read_options(std::span<const game::DipSwitch> switches, board::Switches factory,
                     const Callbacks& frontend);

} // namespace waka::libretro
