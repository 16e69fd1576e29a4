// Pac-Man Plus replaces the Z80 with a module that decrypts each byte read from the program chips.
#pragma once

#include "z80/types.hpp"

namespace waka::romset {

/// Opcodes and data are treated alike, so a program can be decrypted once, as it loads.
u8 decrypt_plus(u16 address, u8 stored);
u8 encrypt_plus(u16 address, u8 plain);

} // namespace waka::romset
