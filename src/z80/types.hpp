#pragma once

#include <cstdint>

namespace waka {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;

/// A time, in T-states since power-on.
using Tick = std::uint64_t;

constexpr u8 low_byte(unsigned value) {
  return static_cast<u8>(value);
}

constexpr u8 high_byte(unsigned value) {
  return static_cast<u8>(value >> 8);
}

constexpr u16 make_word(u8 high, u8 low) {
  return static_cast<u16>(high << 8 | low);
}

} // namespace waka
