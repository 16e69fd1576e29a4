#pragma once

#include "z80/types.hpp"

#include <string_view>

namespace waka::cli {

/// A byte to write at the end of a frame.
struct Poke {
  u64 frame;
  u16 address;
  u8 value;
};

/// Parses `N:ADDR=BYTE`, or throws a `UsageError`.
Poke parse_poke(std::string_view text);

} // namespace waka::cli
