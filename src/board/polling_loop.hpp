#pragma once

#include "roms.hpp"

namespace waka::board {

constexpr bool is_jr(u8 opcode) {
  return opcode == 0x18 || (opcode & 0xE7) == 0x20;
}

constexpr bool is_jp(u8 opcode) {
  return opcode == 0xC3 || (opcode & 0xC7) == 0xC2;
}

/// Whether the jump at `address` goes back over a few instructions that seem only to wait for
/// memory to change. It is a guess at where to look: `Machine::skip_idle_loop` proves it each time.
bool closes_polling_loop(const Roms::Image& rom, u16 address);

} // namespace waka::board
