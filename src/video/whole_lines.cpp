// The short cut for lines during which nothing is written: tile by tile, then sprite by sprite.
#include "raster.hpp"
#include "sprite.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace waka::video {
namespace {

/// Draws `count` lines from `first` on, all within one row of tiles.
void draw_tile_row(Picture& picture, const Scene& scene, unsigned first, unsigned count) {
  const unsigned row = first / tile_size;
  for (unsigned column = 0; column < tile_columns; ++column) {
    const unsigned offset = shown_tile_offset(column, row, scene.flipped);
    auto lines = scene.graphics.tile(scene.tiles[offset], scene.colours[offset]);
    if (scene.flipped) {
      std::ranges::reverse(lines);
      std::ranges::for_each(lines, std::ranges::reverse);
    }
    Ink* shown = &picture[first * pixels_per_line + column * tile_size];
    for (unsigned i = 0; i < count; ++i) {
      std::memcpy(shown + i * pixels_per_line, &lines[first % tile_size + i], tile_size);
    }
  }
}

/// The usual case: all eight lines, not flipped. A tile like the one before is not painted again.
void draw_whole_tile_row(Picture& picture, const Scene scene, unsigned row) {
  std::array<Graphics::TileLine, tile_size> lines{};
  unsigned painted = ~0U;
  Ink* shown = &picture[row * tile_size * pixels_per_line];
  for (unsigned column = 0; column < tile_columns; ++column, shown += tile_size) {
    const unsigned offset = tile_offset(column, row);
    const std::uint8_t code = scene.tiles[offset];
    const unsigned colour = scene.colours[offset];
    if (const unsigned look = colour << 8U | code; std::exchange(painted, look) != look) {
      lines = scene.graphics.tile(code, colour);
    }
    for (unsigned line = 0; line < tile_size; ++line) {
      std::memcpy(shown + line * pixels_per_line, &lines[line], tile_size);
    }
  }
}

constexpr Ink mask_if(bool condition) {
  return condition ? 0xFF : 0;
}

/// Lays a sprite's pens over what is shown. It has no branches, so that it compiles to vector code.
void lay_over(Ink* shown, const SpriteLine& pens, const std::array<Ink, 4>& inks) {
  SpriteLine cells{};
  std::memcpy(cells.data(), shown, cells.size());
  for (unsigned pixel = 0; pixel < sprite_size; ++pixel) {
    const auto if_pen = [&](Ink pen) { return mask_if(pens[pixel] == pen) & inks[pen]; };
    const auto ink = static_cast<Ink>(if_pen(0) | if_pen(1) | if_pen(2) | if_pen(3));
    cells[pixel] = static_cast<Ink>(ink | (mask_if(ink == 0) & cells[pixel]));
  }
  std::memcpy(shown, cells.data(), cells.size());
}

void draw_sprite(Picture& picture, const Scene& scene, unsigned sprite, unsigned first,
                 unsigned end) {
  const std::uint8_t attribute = scene.sprite_attributes[2 * sprite];
  const std::uint8_t colour = scene.sprite_attributes[2 * sprite + 1];
  const std::uint8_t across = scene.sprite_positions[2 * sprite];
  const std::uint8_t along = scene.sprite_positions[2 * sprite + 1];
  const unsigned own_line_on_first = sprite_line_on(first, sprite, across);
  const Graphics& graphics = scene.graphics;
  const std::array inks{graphics.ink(colour, 0), graphics.ink(colour, 1), graphics.ink(colour, 2),
                        graphics.ink(colour, 3)};
  const bool wraps = sprite_cell(along, 0) > sprite_cell(along, sprite_size - 1);
  for (unsigned own_line = 0; own_line < sprite_size; ++own_line) {
    const unsigned line = first + (own_line - own_line_on_first) % 256;
    if (line >= end) {
      continue;
    }
    Ink* cells = &picture[line * pixels_per_line + line_buffer_start];
    const SpriteLine pens = sprite_pens(graphics, attribute, own_line);
    if (!wraps) {
      lay_over(cells + sprite_cell(along, 0), pens, inks);
      continue;
    }
    for (unsigned pixel = 0; pixel < sprite_size; ++pixel) {
      const Ink ink = inks[pens[pixel]];
      Ink& cell = cells[sprite_cell(along, pixel)];
      cell = ink != 0 ? ink : cell;
    }
  }
}

} // namespace

void draw_lines(Picture& picture, const Scene& scene, unsigned first, unsigned end) {
  for (unsigned line = first; line < end;) {
    const unsigned count = std::min(end - line, tile_size - line % tile_size);
    if (count == tile_size && !scene.flipped) {
      draw_whole_tile_row(picture, scene, line / tile_size);
    } else {
      draw_tile_row(picture, scene, line, count);
    }
    line += count;
  }
  const unsigned front = scene.eight_sprites ? extra_front_sprite : first_sprite;
  const unsigned back = scene.eight_sprites ? extra_back_sprite : last_sprite;
  for (unsigned behind = back + 1; behind > front; --behind) {
    draw_sprite(picture, scene, behind - 1, first, end);
  }
}

} // namespace waka::video
