// The address decoder. The board has no A15, and with A14 set it ignores A13 as well.
//
//     0000-3FFF  program ROM                5000-503F  IN0     output latch
//     4000-43FF  tile codes                 5040-505F  IN1     sound registers
//     4400-47FF  tile colours               5060-506F  IN1     sprite positions
//     4800-4BFF  no chip                    5080-50BF  DSW
//     4C00-4FFF  work RAM                   50C0-50FF  no chip watchdog
#pragma once

#include "../z80/types.hpp"

namespace waka::board {

inline constexpr u16 tile_ram_start = 0x4000;
inline constexpr u16 colour_ram_start = 0x4400;
inline constexpr u16 hole_start = 0x4800;
inline constexpr u16 work_ram_start = 0x4C00;
inline constexpr u16 sprite_attributes_start = 0x4FF0;
inline constexpr u16 io_start = 0x5000;
inline constexpr u16 sound_start = 0x5040;
inline constexpr u16 sprite_positions_start = 0x5060;
inline constexpr u16 dsw_start = 0x5080;
inline constexpr u16 watchdog_start = 0x50C0;

/// What a read finds where no chip answers.
inline constexpr u8 undriven = 0xBF;

/// The watchdog resets the Z80 at this many VBLANK edges without a write.
inline constexpr unsigned watchdog_frames = 15;

/// RAM and I/O share one bus with the video and sound circuits. ROM does not.
constexpr bool on_shared_bus(u16 address) {
  return (address & 0x4000) != 0;
}

constexpr bool is_io(u16 address) {
  return (address & 0x5000) == 0x5000;
}

constexpr bool is_ram(u16 address) {
  return (address & 0x5000) == 0x4000 && (address & 0x0C00) != 0x0800;
}

/// Folds the mirrors of the shared bus into 4000-50FF.
constexpr u16 fold_shared(u16 address) {
  return address & (is_io(address) ? 0x50FF : 0x4FFF);
}

/// The lowest address that reaches the same ROM byte, RAM cell or input port when read.
/// `has_a15` is false for plain wiring.
constexpr u16 canonical_read(u16 address, bool has_a15) {
  if (!on_shared_bus(address)) {
    return has_a15 ? address : address & 0x3FFF;
  }
  return is_io(address) ? address & 0x50C0 : fold_shared(address);
}

/// The same when written: the I/O page decodes writes more finely than reads.
constexpr u16 canonical_write(u16 address, bool has_a15) {
  if (!is_io(address)) {
    return canonical_read(address, has_a15);
  }
  const u16 folded = fold_shared(address);
  if (folded < sound_start) {
    return folded & 0x5007;
  }
  return folded < dsw_start ? folded : folded & 0x50C0;
}

} // namespace waka::board
