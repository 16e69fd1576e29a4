// Registers, halves of them and flags, by the names that a user types.
#pragma once

#include "history/timeline.hpp"

#include <string_view>

namespace waka::debug {

struct RegisterField {
  std::string_view name;
  history::Register whole;
  unsigned shift = 0;
  u16 largest = 0xFFFF;

  u16 read(const z80::Registers& registers) const;

  /// Throws an `InputError` if the value does not fit.
  void write(history::Timeline& timeline, std::int64_t value) const;
};

/// Null if there is none. `name` is in lower case: `hl`, `a`, `af'`, or a flag such as `zf`.
const RegisterField* find_register(std::string_view name);

/// A letter for each flag that is set, and a dot for each that is not: `S..H.P.C`.
std::string flag_letters(u8 flags);

/// The main registers on one line.
std::string register_line(const z80::Registers& registers);

} // namespace waka::debug
