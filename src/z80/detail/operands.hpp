// What the fields of an opcode name: registers, pairs, memory and conditions.
#pragma once

#include "../opcode.hpp"
#include "core.hpp"

#include <array>

namespace waka::z80::detail {

/// What stands in the place of HL. After a DD or FD prefix it is `Core::index`.
enum class Pointer { Hl, Index };

/// BC, DE, HL or SP.
template <int Pair, Pointer P = Pointer::Hl> WAKA_Z80_INLINE u16& pair(auto& cpu) {
  if constexpr (Pair == 0) {
    return cpu.bc;
  } else if constexpr (Pair == 1) {
    return cpu.de;
  } else if constexpr (Pair == 3) {
    return cpu.sp;
  } else if constexpr (P == Pointer::Hl) {
    return cpu.hl;
  } else {
    return cpu.index;
  }
}

template <Pointer P> WAKA_Z80_INLINE u16& pointer(auto& cpu) {
  return pair<2, P>(cpu);
}

/// The address of (HL) or (IX+d). Adding d takes 5 T, which a further operand byte may overlap.
template <Pointer P> WAKA_Z80_INLINE u16 operand_address(auto& cpu, unsigned adding = 5) {
  if constexpr (P == Pointer::Hl) {
    return cpu.hl;
  } else {
    cpu.wz = plus(cpu.index, cpu.displacement());
    cpu.idle(adding);
    return cpu.wz;
  }
}

/// Reads B, C, D, E, H, L, (HL) or A.
template <int Field, Pointer P = Pointer::Hl> WAKA_Z80_INLINE u8 load(auto& cpu) {
  if constexpr (Field == 7) {
    return cpu.a;
  } else if constexpr (Field == memory_operand) {
    return cpu.read(operand_address<P>(cpu));
  } else if constexpr (Field % 2 == 0) {
    return high_byte(pair<Field / 2, P>(cpu));
  } else {
    return low_byte(pair<Field / 2, P>(cpu));
  }
}

/// Writes B, C, D, E, H, L, (HL) or A.
template <int Field, Pointer P = Pointer::Hl> WAKA_Z80_INLINE void store(auto& cpu, u8 value) {
  if constexpr (Field == 7) {
    cpu.a = value;
  } else if constexpr (Field == memory_operand) {
    cpu.write(operand_address<P>(cpu), value);
  } else {
    u16& both = pair<Field / 2, P>(cpu);
    both = Field % 2 == 0 ? make_word(value, low_byte(both)) : make_word(high_byte(both), value);
  }
}

/// NZ, Z, NC, C, PO, PE, P or M.
template <int Condition> WAKA_Z80_INLINE bool holds(const auto& cpu) {
  constexpr u8 tested = std::array{flag::z, flag::c, flag::pv, flag::s}[Condition / 2];
  return ((cpu.f & tested) != 0) == (Condition % 2 == 1);
}

} // namespace waka::z80::detail
