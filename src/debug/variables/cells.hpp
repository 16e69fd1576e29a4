// From what is seen and heard, to the cells that it comes from.
#pragma once

#include "board/machine.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waka::debug {

/// A tile or a sprite on the screen.
struct Drawn {
  struct Cell {
    std::string_view purpose; ///< "code", "colour", "x" or "y"
    u16 address;
  };

  std::optional<unsigned> sprite; ///< Its number; none for a tile.
  unsigned code = 0;
  unsigned colour = 0;
  int left = 0; ///< Its square on the upright screen.
  int top = 0;
  int size = 0;
  std::vector<Cell> cells;

  /// "Sprite 3: code $12, colour $05"
  std::string title() const;
};

/// What RAM now puts at a pixel of the upright screen, from front to back: the sprites that are
/// opaque there, and last the tile.
std::vector<Drawn> drawn_at(const board::Machine& machine, unsigned x, unsigned y);

/// What a write-only register holds: a bit of the latch, a nibble of the sound generator or a
/// sprite's position. None for any other address.
std::optional<u8> written_value(const board::State& state, u16 address);

/// That, or else what the Z80 would read.
u8 held_value(const board::Machine& machine, u16 address);

/// A byte in a text column: ASCII, or a full stop.
constexpr char as_letter(u8 byte) {
  return byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.';
}

} // namespace waka::debug
