// The Ms. Pac-Man daughterboard. It sits in the Z80's socket, sees A15, and while its decoder is on
// lays three scrambled ROMs and forty patches over the main board's program.
#pragma once

#include "chips.hpp"

#include <optional>

namespace waka::board::daughterboard {

/// What the Z80 reads at a ROM address while the decoder is on.
u8 decoded_byte(const Chips& chips, u16 address);

/// Whether touching `address` turns the decoder on or off, if it does either. That same access
/// already sees the new state.
std::optional<bool> trap_at(u16 address);

} // namespace waka::board::daughterboard
