// The block instructions. A repeat moves PC back and is fetched again, so an interrupt can come
// between two passes and see flags that the last pass would have overwritten.
#pragma once

#include "alu.hpp"
#include "core.hpp"

namespace waka::z80::detail {

/// Five more T-states, in which X and Y pick up bits 11 and 13 of PC.
WAKA_Z80_INLINE void repeat_block(auto& cpu) {
  cpu.idle(5);
  cpu.pc = plus(cpu.pc, -2);
  cpu.wz = plus(cpu.pc, 1);
  cpu.set_flags((cpu.f & ~alu::xy) | (high_byte(cpu.pc) & alu::xy));
}

/// Counts BC down. Returns P/V, with X and Y taken from bits 3 and 1 of `leak`.
WAKA_Z80_INLINE unsigned count_block(auto& cpu, unsigned leak) {
  --cpu.bc;
  return alu::flag_if(cpu.bc != 0, flag::pv) | (leak & flag::x) | ((leak << 4U) & flag::y);
}

// LDI, LDD (4,4,3,5). LDIR, LDDR.
template <int Step, bool Repeat> WAKA_Z80_INLINE void block_load(auto& cpu) {
  const u8 value = cpu.read(cpu.hl);
  cpu.write(cpu.de, value);
  cpu.idle(2);
  cpu.hl = plus(cpu.hl, Step);
  cpu.de = plus(cpu.de, Step);
  cpu.set_flags((cpu.f & (flag::s | flag::z | flag::c)) | count_block(cpu, value + cpu.a));
  if (Repeat && cpu.bc != 0) {
    repeat_block(cpu);
  }
}

// CPI, CPD (4,4,3,5). CPIR, CPDR.
template <int Step, bool Repeat> WAKA_Z80_INLINE void block_compare(auto& cpu) {
  const auto [rest, flags] = alu::subtract(cpu.a, cpu.read(cpu.hl), 0);
  cpu.idle(5);
  cpu.hl = plus(cpu.hl, Step);
  cpu.wz = plus(cpu.wz, Step);
  const unsigned half_borrow = (flags & flag::h) >> 4U;
  cpu.set_flags((flags & (flag::s | flag::z | flag::h | flag::n)) | (cpu.f & flag::c) |
                count_block(cpu, rest - half_borrow));
  if (Repeat && cpu.bc != 0 && rest != 0) {
    repeat_block(cpu);
  }
}

/// The flags of a block IN or OUT, which come from adding the byte moved to `addend`.
template <bool Repeat> WAKA_Z80_INLINE void finish_block_io(auto& cpu, u8 value, u8 addend) {
  const u8 b = high_byte(cpu.bc);
  const unsigned sum = value + addend;
  const bool carry = sum > 0xFF;
  const bool negative = value >= 0x80;
  cpu.set_flags(alu::sz[b] | alu::flag_if(carry, flag::h | flag::c) |
                alu::flag_if(negative, flag::n) | alu::parity((sum & 7U) ^ b));
  if (Repeat && b != 0) {
    repeat_block(cpu);
    // B passes through the ALU once more, counted up or down if there was a carry.
    const unsigned step = alu::flag_if(carry, 1);
    const unsigned again = negative ? b - step : b + step;
    const unsigned flags = (cpu.f & ~unsigned{flag::h}) | ((again ^ b) & flag::h);
    cpu.set_flags(flags ^ alu::parity(again & 7U) ^ flag::pv);
  }
}

// INI, IND (4,5,4,3). INIR, INDR.
template <int Step, bool Repeat> WAKA_Z80_INLINE void block_in(auto& cpu) {
  cpu.idle(1);
  const u8 value = cpu.in(cpu.bc);
  cpu.wz = plus(cpu.bc, Step);
  cpu.bc = plus(cpu.bc, -0x100);
  cpu.write(cpu.hl, value);
  cpu.hl = plus(cpu.hl, Step);
  finish_block_io<Repeat>(cpu, value, low_byte(cpu.wz));
}

// OUTI, OUTD (4,5,3,4). OTIR, OTDR. B counts down before it goes on the bus.
template <int Step, bool Repeat> WAKA_Z80_INLINE void block_out(auto& cpu) {
  cpu.idle(1);
  const u8 value = cpu.read(cpu.hl);
  cpu.bc = plus(cpu.bc, -0x100);
  cpu.out(cpu.bc, value);
  cpu.wz = plus(cpu.bc, Step);
  cpu.hl = plus(cpu.hl, Step);
  finish_block_io<Repeat>(cpu, value, low_byte(cpu.hl));
}

} // namespace waka::z80::detail
