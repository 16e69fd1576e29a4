#pragma once

#include "types.hpp"

namespace waka::z80 {

/// The bits of F. X and Y are undocumented, and mostly copy bits 3 and 5 of a result.
namespace flag {
inline constexpr u8 c = 0x01;
inline constexpr u8 n = 0x02;
inline constexpr u8 pv = 0x04;
inline constexpr u8 x = 0x08;
inline constexpr u8 h = 0x10;
inline constexpr u8 y = 0x20;
inline constexpr u8 z = 0x40;
inline constexpr u8 s = 0x80;
} // namespace flag

/// What the last step left behind that bears on the next one.
enum class Boundary : u8 {
  Plain,
  Halted,        ///< Repeats fetches at PC, which is past the HALT, until an interrupt.
  AfterEi,       ///< INT is not accepted yet.
  AfterRetn,     ///< Nor here: RETN and RETI set IFF1 too late for the sample.
  AfterLoadAIr,  ///< LD A,I or LD A,R: accepting INT now clears P/V.
  AfterPrefixIx, ///< A DD that followed another prefix has been fetched. No interrupt is accepted.
  AfterPrefixIy, ///< The same for FD.
};

/// Everything that a Z80 remembers. The defaults are the state at power-on.
struct Registers {
  u8 a = 0xFF;
  u8 f = 0xFF;
  u16 bc = 0;
  u16 de = 0;
  u16 hl = 0;
  u16 ix = 0xFFFF;
  u16 iy = 0xFFFF;
  u16 sp = 0xFFFF;
  u16 pc = 0;
  u16 wz = 0; ///< The internal address latch, also known as MEMPTR.
  u16 af_alt = 0;
  u16 bc_alt = 0;
  u16 de_alt = 0;
  u16 hl_alt = 0;
  u8 i = 0;
  u8 r = 0;
  u8 q = 0; ///< F if the last instruction computed flags, else 0. SCF and CCF leak it.
  u8 interrupt_mode = 0;
  bool iff1 = false;
  bool iff2 = false;
  Boundary boundary = Boundary::Plain;

  constexpr u16 af() const { return make_word(a, f); }

  constexpr void set_af(u16 value) {
    a = high_byte(value);
    f = low_byte(value);
  }

  constexpr bool halted() const { return boundary == Boundary::Halted; }

  /// Whether INT, if it is active, would be accepted before the next instruction.
  constexpr bool accepts_interrupt() const {
    return iff1 && (boundary == Boundary::Plain || boundary == Boundary::Halted ||
                    boundary == Boundary::AfterLoadAIr);
  }

  constexpr bool within_prefix_chain() const {
    return boundary == Boundary::AfterPrefixIx || boundary == Boundary::AfterPrefixIy;
  }

  /// Counts opcode fetches in R, whose top bit never changes by counting.
  constexpr void count_refreshes(u64 count) {
    r = static_cast<u8>((r & 0x80U) | ((r + count) & 0x7FU));
  }

  /// What /RESET does. The other registers keep their values.
  constexpr void reset() {
    pc = wz = 0;
    i = r = q = interrupt_mode = 0;
    iff1 = iff2 = false;
    boundary = Boundary::Plain;
  }

  bool operator==(const Registers&) const = default;
};

/// A processor: its registers, and the T-state on which its next machine cycle begins.
struct Cpu {
  Registers registers;
  Tick now = 0;

  bool operator==(const Cpu&) const = default;
};

} // namespace waka::z80
