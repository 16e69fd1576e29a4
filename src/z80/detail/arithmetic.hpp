// Instructions that compute. Headings give the T-states of each machine cycle.
#pragma once

#include "alu.hpp"
#include "operands.hpp"

namespace waka::z80::detail {

/// Sets the flags of a result, and returns its value.
WAKA_Z80_INLINE auto take(auto& cpu, auto result) {
  cpu.set_flags(result.flags);
  return result.value;
}

// ADD, ADC, SUB, SBC, AND, XOR, OR, CP (4, and the operand's).
template <int Operation> WAKA_Z80_INLINE void accumulate(auto& cpu, u8 operand) {
  cpu.a = take(cpu, alu::accumulate<Operation>(cpu.a, operand, cpu.f));
}

// INC r, DEC r (4). INC (HL), DEC (HL) (4,4,3).
template <int Field, bool Decrement, Pointer P> WAKA_Z80_INLINE void count(auto& cpu) {
  if constexpr (Field == memory_operand) {
    const u16 address = operand_address<P>(cpu);
    const u8 value = cpu.read(address);
    cpu.idle(1);
    cpu.write(address, take(cpu, alu::count<Decrement>(value, cpu.f)));
  } else {
    store<Field, P>(cpu, take(cpu, alu::count<Decrement>(load<Field, P>(cpu), cpu.f)));
  }
}

// INC rr, DEC rr (6).
WAKA_Z80_INLINE void count_word(auto& cpu, u16& value, int step) {
  cpu.idle(2);
  value = plus(value, step);
}

// ADD HL,rr (4,4,3). Keeps S, Z and P/V.
WAKA_Z80_INLINE void add_word(auto& cpu, u16& sum, u16 operand) {
  cpu.idle(7);
  cpu.wz = plus(sum, 1);
  const auto [value, flags] = alu::add_words<false>(sum, operand, 0);
  sum = value;
  cpu.set_flags((cpu.f & alu::szpv) | (flags & ~alu::szpv));
}

// ADC HL,rr, SBC HL,rr (4,4,4,3).
template <bool Subtract> WAKA_Z80_INLINE void add_word_with_carry(auto& cpu, u16 operand) {
  cpu.idle(7);
  cpu.wz = plus(cpu.hl, 1);
  cpu.hl = take(cpu, alu::add_words<Subtract>(cpu.hl, operand, cpu.f & flag::c));
}

// RLCA, RRCA, RLA, RRA, DAA, CPL, SCF, CCF (4).
template <int Operation> WAKA_Z80_INLINE void adjust_accumulator(auto& cpu) {
  const unsigned kept = cpu.f & alu::szpv;
  const unsigned carry = cpu.f & flag::c;
  if constexpr (Operation < 4) {
    const auto [value, shifted_out] = alu::shift(Operation, cpu.a, cpu.f);
    cpu.a = value;
    cpu.set_flags(kept | (value & alu::xy) | shifted_out);
  } else if constexpr (Operation == 4) {
    cpu.a = take(cpu, alu::decimal_adjust(cpu.a, cpu.f));
  } else if constexpr (Operation == 5) {
    cpu.a = low_byte(~unsigned{cpu.a});
    cpu.set_flags(kept | carry | flag::h | flag::n | (cpu.a & alu::xy));
  } else {
    // On Zilog's parts, X and Y survive from F unless the last instruction computed them.
    const unsigned leak = ((cpu.previous_q ^ cpu.f) | cpu.a) & alu::xy;
    cpu.set_flags(kept | leak | (Operation == 7 && carry != 0 ? flag::h : flag::c));
  }
}

// RRD, RLD (4,4,3,4,3).
template <bool Left> WAKA_Z80_INLINE void rotate_digits(auto& cpu) {
  const unsigned value = cpu.read(cpu.hl);
  const unsigned digit = cpu.a & 0x0FU;
  cpu.idle(4);
  cpu.write(cpu.hl, low_byte(Left ? value << 4U | digit : digit << 4U | value >> 4U));
  const unsigned new_digit = Left ? value >> 4U : value & 0x0FU;
  cpu.a = take(cpu, alu::logic((cpu.a & 0xF0U) | new_digit, cpu.f & flag::c));
  cpu.wz = plus(cpu.hl, 1);
}

} // namespace waka::z80::detail
