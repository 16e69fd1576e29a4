#include "graphics.hpp"

#include <algorithm>

namespace waka::video {
namespace {

// The conductances of the 1000, 470 and 220 ohm ladders, scaled to 255 with no monitor attached.
constexpr std::array<std::uint32_t, 8> three_bit_levels{0, 33, 71, 104, 151, 184, 222, 255};
constexpr std::array<std::uint32_t, 4> two_bit_levels{0, 81, 174, 255};

std::uint32_t rgb_of(std::uint8_t bbgggrrr) {
  return three_bit_levels[bbgggrrr & 7] << 16 | three_bit_levels[(bbgggrrr >> 3) & 7] << 8 |
         two_bit_levels[bbgggrrr >> 6];
}

/// A byte holds four pixels: their high bits in its upper half, their low bits in the lower.
std::uint8_t pen_of(std::uint8_t byte, unsigned pixel) {
  const unsigned bits = byte >> (3 - pixel % 4);
  return static_cast<std::uint8_t>(((bits >> 3) & 2) | (bits & 1));
}

/// Where a group of four pixels lies in an object of `groups` of them: the last comes first.
unsigned group_offset(unsigned pixel, unsigned groups) {
  return 8 * ((pixel / 4 + 1) % groups);
}

} // namespace

Graphics::Graphics(const GraphicsChips& chips) {
  std::transform(chips.palette.begin(), chips.palette.begin() + palette_.size(), palette_.begin(),
                 rgb_of);
  std::transform(chips.colours.begin(), chips.colours.begin() + inks_.size(), inks_.begin(),
                 [](std::uint8_t byte) { return static_cast<Ink>(byte & 0x0F); });

  for (unsigned colour = 0; colour < colour_count; ++colour) {
    const auto in_every_byte = [&](unsigned pen) { return 0x0101010101010101U * ink(colour, pen); };
    const std::uint64_t base = in_every_byte(0);
    ink_terms_[colour] = {base, base ^ in_every_byte(1), base ^ in_every_byte(2),
                          base ^ in_every_byte(1) ^ in_every_byte(2) ^ in_every_byte(3)};
  }

  for (unsigned i = 0; i < tile_count * tile_size; ++i) {
    const unsigned start = 16 * (i / tile_size) + i % tile_size;
    TileLine low{};
    TileLine high{};
    for (unsigned pixel = 0; pixel < tile_size; ++pixel) {
      const unsigned pen = pen_of(chips.tiles[start + group_offset(pixel, 2)], pixel);
      low[pixel] = (pen & 1U) != 0 ? 0xFF : 0;
      high[pixel] = (pen & 2U) != 0 ? 0xFF : 0;
    }
    Planes& planes = tile_planes_[i / tile_size];
    planes.low[i % tile_size] = std::bit_cast<std::uint64_t>(low);
    planes.high[i % tile_size] = std::bit_cast<std::uint64_t>(high);
  }

  for (unsigned code = 0; code < sprite_count; ++code) {
    for (unsigned line = 0; line < sprite_size; ++line) {
      const unsigned start = 64 * code + 32 * (line / 8) + line % 8;
      for (unsigned pixel = 0; pixel < sprite_size; ++pixel) {
        const std::uint8_t pen = pen_of(chips.sprites[start + group_offset(pixel, 4)], pixel);
        sprite_lines_[2 * code * sprite_size + line][pixel] = pen;
        sprite_lines_[(2 * code + 1) * sprite_size + line][sprite_size - 1 - pixel] = pen;
      }
    }
  }
}

} // namespace waka::video
