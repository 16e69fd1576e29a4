#pragma once

#include "z80/types.hpp"

namespace waka::game {

/// What follows each call of a routine, in place of the next instruction.
struct AfterCall {
  enum class Kind : u8 {
    Bytes, ///< `value` bytes, after which it returns.
    Until, ///< Bytes up to and including one that is `value`.
    Table, ///< Addresses. It jumps to one of them, and does not return.
  };

  Kind kind = Kind::Bytes;
  u8 value = 0;

  bool operator==(const AfterCall&) const = default;
};

} // namespace waka::game
