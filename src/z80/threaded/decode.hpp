// Threaded code, for a program that lies in ROM: each address is decoded once, prefixes and all, to
// the number of the handler that runs the instruction there.
#pragma once

#include "../opcode.hpp"

namespace waka::z80::threaded {

/// A handler's number is its page and its opcode.
using HandlerNumber = u16;

enum class Page : u8 { Main, Bit, Extended, Ix, Iy, Special };

constexpr HandlerNumber handler_number(Page page, u8 opcode) {
  return make_word(static_cast<u8>(page), opcode);
}

/// The instruction is left to `z80::step`.
inline constexpr HandlerNumber unhandled = handler_number(Page::Special, 0);

/// An instruction of the main page, which ends the run once it has been reached often enough.
inline constexpr HandlerNumber counted = handler_number(Page::Special, 1);

inline constexpr unsigned handler_count = counted + 1;

/// A handler may look at this many bytes from its address on, so they must all be fixed.
inline constexpr unsigned longest_instruction = 4;

/// The handler of the instruction that begins with these bytes. Prefixes that change nothing, and
/// the empty quarters of the ED page, have none.
constexpr HandlerNumber decode(u8 first, u8 second) {
  if (is_index_prefix(first)) {
    const Page page = first == prefix_ix ? Page::Ix : Page::Iy;
    return uses_index(second) ? handler_number(page, second) : unhandled;
  }
  if (first == prefix_extended) {
    return second >= 0x40 && second < 0xC0 ? handler_number(Page::Extended, second) : unhandled;
  }
  return first == prefix_bit ? handler_number(Page::Bit, second)
                             : handler_number(Page::Main, first);
}

} // namespace waka::z80::threaded
