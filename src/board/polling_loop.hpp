#pragma once

#include "roms.hpp"

namespace waka::board {

/// Whether the jump at `address` goes back over a few instructions that seem only to wait for
/// memory to change. It is a guess at where to look: `Machine::skip_idle_loop` proves it each time.
bool closes_polling_loop(const Roms::Image& rom, u16 address);

} // namespace waka::board
