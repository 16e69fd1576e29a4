// A small program that uses the whole board, for tests of history and the debugger. Files made with
// it are committed, so it must not change.
#pragma once

#include "board/machine.hpp"
#include "support/programs.hpp"

namespace waka::test::scribbler {

inline constexpr u16 handler = 0x0038;   ///< Feeds the watchdog, and counts at `frame_count`.
inline constexpr u16 main_loop = 0x0120; ///< EI, HALT, a call of `work`, and a jump back.
inline constexpr u16 work = 0x0200;      ///< Calls `leaf` `leaves` times, then writes to port 7.
inline constexpr u16 leaf = 0x0300;      ///< Mixes IN0 into a tile, `last_tile` and a pitch.
inline constexpr u16 endless = 0x0400;   ///< Calls a routine that never returns. Nothing goes here.
inline constexpr u16 frame_count = 0x4C00;
inline constexpr u16 last_tile = 0x4C01; ///< It is written through the mirror at CC01.
inline constexpr u16 stack_top = 0x4FC0;
inline constexpr u8 leaves = 120;

inline board::Chips chips() {
  Code code{0xF3, 0xED, 0x56}; // di; im 1
  code.add(0x31, stack_top).add(0xC3, 0x0100);

  code.pad_to(handler).add({0xF5}).store(0x5000, 0).store(0x5000, 1).add(0x32, 0x50C0);
  code.add(0x3A, frame_count).add({0x3C}).add(0x32, frame_count).add({0xF1, 0xFB, 0xC9});

  code.pad_to(0x0100).store(0x5000, 1).store(0x5001, 1).store(0x5055, 15).store(0x5052, 5);
  code.add(0x21, 0x4100);
  code.pad_to(main_loop).add({0xFB, 0x76}).add(0xCD, work).add({0x18, 0xF9});

  code.pad_to(work).add({0x06, leaves}).add(0xCD, leaf).add({0x10, 0xFB, 0xD3, 0x07, 0xC9});

  code.pad_to(leaf).add(0x3A, 0x5000).add({0x86, 0x80, 0x77, 0x2C}); // + (hl) + b, to (hl); inc l
  code.add(0x32, 0x8000 + last_tile).add(0x32, 0x5051).add({0xC9});

  code.pad_to(endless).add(0xCD, endless + 4).add({0x00}).spin();
  return chips_with(code, random_chips(1));
}

inline board::Machine machine(board::Outputs outputs = {}) {
  static const auto roms = std::make_shared<const board::Roms>(chips());
  return board::Machine(roms, outputs);
}

} // namespace waka::test::scribbler
