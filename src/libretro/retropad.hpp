#pragma once

#include "board/inputs.hpp"
#include "libretro/callbacks.hpp"

namespace waka::libretro {

/// Names the buttons, for the front end's menu.
void describe_pads(const Callbacks& frontend);

/// Polls both pads, and returns what they hold, unfiltered. An upright cabinet has one stick,
/// which both pads then move.
board::Controls read_pads(const Callbacks& frontend, bool cocktail);

} // namespace waka::libretro
