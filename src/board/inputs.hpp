#pragma once

#include "../z80/types.hpp"

namespace waka::board {

/// A set of closed switches: bits 0 to 7 are those of port IN0, and bits 8 to 14 those of IN1.
using Controls = u16;

namespace control {
inline constexpr Controls up = 0x0001;
inline constexpr Controls left = 0x0002;
inline constexpr Controls right = 0x0004;
inline constexpr Controls down = 0x0008;
inline constexpr Controls rack = 0x0010;
inline constexpr Controls coin = 0x0020;
inline constexpr Controls coin2 = 0x0040;
inline constexpr Controls credit = 0x0080;
inline constexpr Controls up2 = 0x0100;
inline constexpr Controls left2 = 0x0200;
inline constexpr Controls right2 = 0x0400;
inline constexpr Controls down2 = 0x0800;
inline constexpr Controls test = 0x1000;
inline constexpr Controls start1 = 0x2000;
inline constexpr Controls start2 = 0x4000;

inline constexpr Controls stick = up | left | right | down;
inline constexpr Controls stick2 = up2 | left2 | right2 | down2;
inline constexpr Controls all = 0x7FFF;
} // namespace control

/// What the operator sets. Only the program gives these a meaning.
struct Switches {
  u8 dsw = 0xC9;         ///< As it reads at 5080.
  bool cocktail = false; ///< A link in the harness, on bit 7 of IN1.

  bool operator==(const Switches&) const = default;
};

} // namespace waka::board
