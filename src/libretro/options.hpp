// The core options: the operator's switches, the board's settings and the sound.
#pragma once

#include "libretro/callbacks.hpp"
#include "session/session.hpp"
#include "session/switch_table.hpp"

#include <span>

namespace waka::libretro {

struct Options {
  session::BoardSettings board;
  base::SoundModel sound = base::SoundModel::Digital;
  board::Controls toggles = 0; ///< The service and rack-test switches.
};

/// The list may not change later, so it has the switches of every built-in profile.
void declare_options(const Callbacks& frontend);

/// Hides the switches that this program does not have.
void show_options_for(std::span<const game::DipSwitch> switches, const Callbacks& frontend);

Options read_options(const session::SwitchTable& table, board::Switches factory,
                     const Callbacks& frontend);

} // namespace waka::libretro
