#pragma once

#include "z80/types.hpp"

namespace waka::history {

/// A version of the files, and of every layout in them.
enum class Version : u16 {
  First = 1,
  Second = 2,
  Newest = Second,
};

} // namespace waka::history
