#pragma once

#include "z80/types.hpp"

#include <span>

namespace waka::board {

/// `lines` says which bit of the input is wired to each bit of the output, from the highest down.
constexpr unsigned cross(unsigned value, std::span<const u8> lines) {
  unsigned crossed = 0;
  for (const u8 line : lines) {
    crossed = crossed << 1U | (value >> line & 1U);
  }
  return crossed;
}

/// The value that `cross` turns into `crossed`.
constexpr unsigned uncross(unsigned crossed, std::span<const u8> lines) {
  unsigned value = 0;
  for (std::size_t bit = 0; bit < lines.size(); ++bit) {
    value |= (crossed >> bit & 1U) << lines[lines.size() - 1 - bit];
  }
  return value;
}

} // namespace waka::board
