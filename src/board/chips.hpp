#pragma once

#include "../audio/wsg.hpp"
#include "../video/graphics.hpp"
#include "../z80/types.hpp"

#include <array>

namespace waka::board {

/// How the program ROMs are wired to the Z80.
enum class Wiring : u8 {
  Plain,         ///< No A15: 8000-BFFF repeats 0000-3FFF.
  A15,           ///< Bootlegs: 8000-BFFF is a second ROM area.
  Daughterboard, ///< Ms. Pac-Man: three scrambled ROMs, patches and a decoder latch.
};

/// The contents of every ROM and PROM. Empty sockets hold zeros.
struct Chips {
  Wiring wiring = Wiring::Plain;

  /// 6E, 6F, 6H and 6J.
  std::array<u8, 0x4000> program{};

  /// With `A15`, what lies at 8000-BFFF. With `Daughterboard`, U5 at 0, U6 at 0x1000 and U7 at
  /// 0x3000, as they are dumped.
  std::array<u8, 0x4000> upper_program{};

  video::GraphicsChips graphics;
  audio::Waveforms waveforms{};

  bool operator==(const Chips&) const = default;
};

} // namespace waka::board
