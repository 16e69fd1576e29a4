// This reverses the decoding in video/graphics.cpp.
#include "debug/hacking/paint.hpp"

namespace waka::debug {
namespace {

/// A byte holds four pixels of a column: their high bits in its upper half, their low in the lower.
constexpr unsigned both_pen_bits = 0x11;

constexpr unsigned pen_shift(unsigned y) {
  return 3 - y % 4;
}

} // namespace

patch::Place Figure::place_of(unsigned x, unsigned y) const {
  const unsigned line = size() - 1 - x;
  const unsigned groups = size() / 4;
  const unsigned offset =
      code * size() * groups + 32 * (line / 8) + 8 * ((y / 4 + 1) % groups) + line % 8;
  return {is_sprite ? patch::Area::Sprites : patch::Area::Tiles, static_cast<u16>(offset)};
}

unsigned Figure::pen_at(const board::Chips& chips, unsigned x, unsigned y) const {
  const unsigned bits = patch::read(chips, place_of(x, y)) >> pen_shift(y) & both_pen_bits;
  return (bits >> 3U | bits) & 3U;
}

void Figure::set_pen(board::Chips& chips, unsigned x, unsigned y, unsigned pen) const {
  const patch::Place place = place_of(x, y);
  const unsigned others = patch::read(chips, place) & ~(both_pen_bits << pen_shift(y));
  const unsigned bits = (pen << 3U | pen) & both_pen_bits;
  patch::write(chips, place, low_byte(others | bits << pen_shift(y)));
}

u32 rgb_of(InkLevels levels) {
  return video::Graphics({.palette = {palette_byte(levels)}}).palette().front();
}

} // namespace waka::debug
