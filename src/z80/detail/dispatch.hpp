#pragma once

#include "core.hpp"

namespace waka::z80::detail {

// clang-format off
#define WAKA_Z80_CASE(n) case (n): Page::template execute<(n)>(cpu); return;
#define WAKA_Z80_CASES_4(n) \
  WAKA_Z80_CASE(n) WAKA_Z80_CASE((n) + 1) WAKA_Z80_CASE((n) + 2) WAKA_Z80_CASE((n) + 3)
#define WAKA_Z80_CASES_16(n) \
  WAKA_Z80_CASES_4(n) WAKA_Z80_CASES_4((n) + 4) WAKA_Z80_CASES_4((n) + 8) WAKA_Z80_CASES_4((n) + 12)
#define WAKA_Z80_CASES_64(n) \
  WAKA_Z80_CASES_16(n) WAKA_Z80_CASES_16((n) + 16) \
  WAKA_Z80_CASES_16((n) + 32) WAKA_Z80_CASES_16((n) + 48)

/// Runs `Page::execute<opcode>`. It is a switch because a table of functions would force the
/// registers out to memory, and C++ can spell 256 cases only with macros.
template <class Page> WAKA_Z80_INLINE void dispatch(auto& cpu, u8 opcode) {
  switch (opcode) {
    WAKA_Z80_CASES_64(0x00) WAKA_Z80_CASES_64(0x40) WAKA_Z80_CASES_64(0x80) WAKA_Z80_CASES_64(0xC0)
  default: return;
  }
}
// clang-format on

#undef WAKA_Z80_CASES_64
#undef WAKA_Z80_CASES_16
#undef WAKA_Z80_CASES_4
#undef WAKA_Z80_CASE

} // namespace waka::z80::detail
