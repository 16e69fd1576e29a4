// The short cut for lines during which nothing is written: tile by tile, then sprite by sprite.
#include "raster.hpp"
#include "sprite.hpp"

#include <algorithm>
#include <cstring>

namespace waka::video {
namespace {

constexpr unsigned tile_columns = pixels_per_line / tile_size;

/// Draws `count` lines from `first` on, all within one row of tiles.
template <bool Flipped>
[[gnu::always_inline]] inline void draw_tile_row(Picture& picture, const Scene& scene,
                                                 unsigned first, unsigned count) {
  const unsigned row = first / tile_size;
  for (unsigned column = 0; column < tile_columns; ++column) {
    const unsigned offset = Flipped ? tile_offset(35 - column, 27 - row) : tile_offset(column, row);
    const std::uint8_t code = scene.tiles[offset];
    const std::uint8_t colour = scene.colours[offset];
    std::array<Graphics::TileLine, tile_size> lines{};
    for (unsigned line = 0; line < tile_size; ++line) {
      lines[line] = scene.graphics.tile_line(code, colour, Flipped ? tile_size - 1 - line : line);
      if constexpr (Flipped) {
        std::ranges::reverse(lines[line]);
      }
    }
    Ink* shown = &picture[first * pixels_per_line + column * tile_size];
    for (unsigned i = 0; i < count; ++i) {
      std::memcpy(shown + i * pixels_per_line, &lines[first % tile_size + i], tile_size);
    }
  }
}

void draw_sprite(Picture& picture, const Scene& scene, unsigned sprite, unsigned first,
                 unsigned end) {
  const std::uint8_t attribute = scene.sprite_attributes[2 * sprite];
  const std::uint8_t colour = scene.sprite_attributes[2 * sprite + 1];
  const std::uint8_t across = scene.sprite_positions[2 * sprite];
  const std::uint8_t along = scene.sprite_positions[2 * sprite + 1];
  const unsigned own_line_on_first = sprite_line_on(first, sprite, across);
  for (unsigned own_line = 0; own_line < sprite_size; ++own_line) {
    const unsigned line = first + (own_line - own_line_on_first) % 256;
    if (line >= end) {
      continue;
    }
    Ink* cells = &picture[line * pixels_per_line + line_buffer_start];
    for (unsigned pixel = 0; pixel < sprite_size; ++pixel) {
      const Ink ink = sprite_ink(scene.graphics, attribute, colour, own_line, pixel);
      Ink& cell = cells[sprite_cell(along, pixel)];
      cell = ink != 0 ? ink : cell;
    }
  }
}

} // namespace

void draw_lines(Picture& picture, const Scene& scene, unsigned first, unsigned end) {
  for (unsigned line = first; line < end;) {
    const unsigned count = std::min(end - line, tile_size - line % tile_size);
    if (scene.flipped) {
      draw_tile_row<true>(picture, scene, line, count);
    } else if (count == tile_size) { // The usual case, spelled out so that its loops unroll.
      draw_tile_row<false>(picture, scene, line / tile_size * tile_size, tile_size);
    } else {
      draw_tile_row<false>(picture, scene, line, count);
    }
    line += count;
  }
  for (unsigned sprite = last_sprite; sprite >= first_sprite; --sprite) {
    draw_sprite(picture, scene, sprite, first, end);
  }
}

} // namespace waka::video
