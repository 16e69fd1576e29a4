// Arithmetic and its flags, as pure functions.
#pragma once

#include "../registers.hpp"
#include "core.hpp"

#include <array>
#include <bit>

namespace waka::z80::detail::alu {

struct Result {
  u8 value;
  u8 flags;
};

struct WordResult {
  u16 value;
  u8 flags;
};

inline constexpr unsigned xy = flag::x | flag::y;
inline constexpr unsigned szpv = flag::s | flag::z | flag::pv;

constexpr unsigned flag_if(bool condition, unsigned bits) {
  return condition ? bits : 0;
}

/// The flags that `rule` gives for each number below `Size`.
template <unsigned Size> constexpr std::array<u8, Size> tabulate(auto rule) {
  std::array<u8, Size> table{};
  for (unsigned value = 0; value < Size; ++value) {
    table[value] = low_byte(rule(value));
  }
  return table;
}

/// S, Z, Y and X of each result.
inline constexpr auto sz = tabulate<0x100>(
    [](unsigned value) { return (value & (flag::s | xy)) | flag_if(value == 0, flag::z); });

/// The same, and parity.
inline constexpr auto szp = tabulate<0x100>(
    [](unsigned value) { return sz[value] | flag_if(std::popcount(value) % 2 == 0, flag::pv); });

constexpr unsigned parity(unsigned value) {
  return szp[low_byte(value)] & flag::pv;
}

/// H, V and C, for each word whose bit n is the carry or borrow into bit n of the result.
inline constexpr auto hvc = tabulate<0x200>([](unsigned carries) {
  return (carries & flag::h) | (((carries >> 5) ^ (carries >> 6)) & flag::pv) | (carries >> 8);
});

WAKA_Z80_INLINE constexpr unsigned carry_flags(unsigned carries) {
  return hvc[carries % hvc.size()];
}

WAKA_Z80_INLINE constexpr Result add(u8 a, u8 b, unsigned carry) {
  const unsigned sum = a + b + carry;
  return {low_byte(sum), low_byte(sz[low_byte(sum)] | carry_flags(a ^ b ^ sum))};
}

WAKA_Z80_INLINE constexpr Result subtract(u8 a, u8 b, unsigned borrow) {
  const unsigned rest = a - b - borrow;
  return {low_byte(rest), low_byte(sz[low_byte(rest)] | carry_flags(a ^ b ^ rest) | flag::n)};
}

WAKA_Z80_INLINE constexpr Result logic(unsigned value, unsigned more_flags) {
  return {low_byte(value), low_byte(szp[low_byte(value)] | more_flags)};
}

/// ADD, ADC, SUB, SBC, AND, XOR, OR or CP, numbered as in the opcode.
template <int Operation> WAKA_Z80_INLINE constexpr Result accumulate(u8 a, u8 b, u8 flags) {
  const unsigned carry = Operation % 2 == 1 ? flags & flag::c : 0;
  if constexpr (Operation < 2) {
    return add(a, b, carry);
  } else if constexpr (Operation < 4) {
    return subtract(a, b, carry);
  } else if constexpr (Operation == 4) {
    return logic(a & b, flag::h);
  } else if constexpr (Operation == 5) {
    return logic(a ^ b, 0);
  } else if constexpr (Operation == 6) {
    return logic(a | b, 0);
  } else { // CP takes X and Y from its operand.
    return {a, low_byte((subtract(a, b, 0).flags & ~xy) | (b & xy))};
  }
}

/// The flags of INC or DEC, less the carry, for each value before it.
template <bool Decrement>
inline constexpr auto count_flags = tabulate<0x100>([](unsigned value) {
  const Result result = Decrement ? subtract(low_byte(value), 1, 0) : add(low_byte(value), 1, 0);
  return result.flags & ~unsigned{flag::c};
});

/// INC or DEC, which keep the carry.
template <bool Decrement> WAKA_Z80_INLINE constexpr Result count(u8 value, u8 flags) {
  return {low_byte(Decrement ? value - 1U : value + 1U),
          low_byte(count_flags<Decrement>[value] | (flags & flag::c))};
}

/// RLC, RRC, RL, RR, SLA, SRA, SLL or SRL, numbered as in the opcode: the odd ones go right.
/// Of the flags it gives only the carry.
WAKA_Z80_INLINE constexpr Result shift(int operation, u8 value, u8 flags) {
  const bool right = operation % 2 == 1;
  const unsigned out = right ? value & 1U : value >> 7U;
  unsigned in = 0;
  if (operation < 2) {
    in = out;
  } else if (operation < 4) {
    in = flags & flag::c;
  } else if (operation == 5) {
    in = value >> 7U;
  } else if (operation == 6) {
    in = 1;
  }
  return {low_byte(right ? value >> 1U | in << 7U : value << 1U | in), low_byte(out)};
}

/// BIT. X and Y come from `leak`: the register tested, or W when the operand is in memory.
WAKA_Z80_INLINE constexpr unsigned test_bit(int bit, u8 value, u8 leak, u8 flags) {
  return (szp[value & (1U << bit)] & szpv) | flag::h | (leak & xy) | (flags & flag::c);
}

WAKA_Z80_INLINE constexpr Result decimal_adjust(u8 a, u8 flags) {
  const bool carry = (flags & flag::c) != 0 || a > 0x99;
  const bool half = (flags & flag::h) != 0 || (a & 0x0F) > 9;
  const unsigned correction = flag_if(carry, 0x60) | flag_if(half, 0x06);
  const unsigned value = (flags & flag::n) != 0 ? a - correction : a + correction;
  return logic(value, ((a ^ value) & flag::h) | (flags & flag::n) | flag_if(carry, flag::c));
}

/// ADC or SBC of words. All flags but Z are those of the high bytes.
template <bool Subtract> WAKA_Z80_INLINE constexpr WordResult add_words(u16 a, u16 b, unsigned c) {
  const unsigned sum = Subtract ? a - b - c : a + b + c;
  const auto value = static_cast<u16>(sum);
  return {value, low_byte((high_byte(value) & (flag::s | xy)) | flag_if(value == 0, flag::z) |
                          carry_flags((a ^ b ^ sum) >> 8) | flag_if(Subtract, flag::n))};
}

} // namespace waka::z80::detail::alu
