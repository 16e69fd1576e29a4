// The Ms. Pac-Man daughterboard. It sits in the Z80's socket, sees A15, and while its decoder is on
// lays three scrambled ROMs and forty patches over the main board's program.
#pragma once

#include "chips.hpp"

#include <optional>

namespace waka::board::daughterboard {

/// What the Z80 reads at a ROM address while the decoder is on.
u8 decoded_byte(const Chips& chips, u16 address);

/// Where in `Chips::upper_program` that byte is kept. Nothing if it is the main board's.
std::optional<u16> own_offset(u16 address);

/// What U5, U6 or U7 must hold for the Z80 to read `byte`.
u8 scrambled(u8 byte);

/// Whether touching `address` turns the decoder on or off, if it does either. That same access
/// already sees the new state.
std::optional<bool> trap_at(u16 address);

} // namespace waka::board::daughterboard
