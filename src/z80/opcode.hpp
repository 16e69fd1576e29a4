#pragma once

#include "types.hpp"

namespace waka::z80 {

/// An opcode is three octal digits, xx yyy zzz. Where y names a register pair, it splits as pp q.
struct Fields {
  int x;
  int y;
  int z;
  int p;
  int q;

  constexpr explicit Fields(u8 opcode)
      : x(opcode >> 6), y((opcode >> 3) & 7), z(opcode & 7), p(y >> 1), q(y & 1) {}
};

/// In a register field, 0 to 7 are B, C, D, E, H, L, (HL) and A.
inline constexpr int memory_operand = 6;

inline constexpr u8 prefix_bit = 0xCB;
inline constexpr u8 prefix_ix = 0xDD;
inline constexpr u8 prefix_extended = 0xED;
inline constexpr u8 prefix_iy = 0xFD;

constexpr bool is_index_prefix(u8 opcode) {
  return opcode == prefix_ix || opcode == prefix_iy;
}

/// Whether a DD or FD prefix changes what `opcode` does. Before any other, it only takes time.
constexpr bool uses_index(u8 opcode) {
  const Fields op(opcode);
  const auto names_hl = [](int field) { return field >= 4 && field <= memory_operand; };
  switch (op.x) {
  case 0:
    if (op.z >= 1 && op.z <= 3) {
      return op.p == 2 || (op.z == 1 && op.q == 1);
    }
    return op.z >= 4 && op.z <= 6 && names_hl(op.y);
  case 1: return opcode != 0x76 && (names_hl(op.y) || names_hl(op.z));
  case 2: return names_hl(op.z);
  default:
    return opcode == prefix_bit || opcode == 0xE1 || opcode == 0xE3 || opcode == 0xE5 ||
           opcode == 0xE9 || opcode == 0xF9;
  }
}

} // namespace waka::z80
