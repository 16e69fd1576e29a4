// Editing the graphics chips by pixel and by colour. Pixels are upright, from the top left.
#pragma once

#include "patch/place.hpp"

namespace waka::debug {

inline constexpr unsigned pen_count = 4;

/// A tile or a sprite.
struct Figure {
  bool is_sprite = false;
  unsigned code = 0;

  unsigned size() const { return is_sprite ? video::sprite_size : video::tile_size; }

  /// The byte that holds a pixel.
  patch::Place place_of(unsigned x, unsigned y) const;

  unsigned pen_at(const board::Chips& chips, unsigned x, unsigned y) const;
  void set_pen(board::Chips& chips, unsigned x, unsigned y, unsigned pen) const;

  bool operator==(const Figure&) const = default;
};

/// The byte of the colour PROM that gives a pen its ink.
constexpr patch::Place place_of_pen(unsigned colour, unsigned pen) {
  return {patch::Area::Colours, static_cast<u16>(colour * pen_count + pen)};
}

/// An ink's red, green and blue, as the palette PROM holds them.
using InkLevels = std::array<unsigned, 3>;
inline constexpr InkLevels brightest_levels{7, 7, 3};

constexpr InkLevels levels_of(u8 byte) {
  return {byte & 7U, byte >> 3U & 7U, byte >> 6U & 3U};
}

constexpr u8 palette_byte(InkLevels levels) {
  return low_byte(levels[0] | levels[1] << 3U | levels[2] << 6U);
}

/// As 0xRRGGBB.
u32 rgb_of(InkLevels levels);

} // namespace waka::debug
