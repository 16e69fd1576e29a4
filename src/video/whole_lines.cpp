// The fast path for lines during which nothing is written: the tiles that have changed or were
// drawn over, then sprite by sprite.
#include "raster.hpp"
#include "sprite.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace waka::video {
namespace {

constexpr std::uint64_t all_columns = (std::uint64_t{1} << tile_columns) - 1;

/// Compares a row with video RAM. All but its four end columns lie side by side there.
void note_changes(ShownTiles& shown, const Scene& scene, unsigned row) {
  constexpr unsigned middle_size = tile_columns - 4;
  std::uint64_t changed = 0;
  const auto compare = [&](unsigned column) {
    const unsigned offset = shown_tile_offset(column, row, scene.flipped);
    if (shown.codes[offset] != scene.tiles[offset] ||
        shown.colours[offset] != scene.colours[offset]) {
      shown.codes[offset] = scene.tiles[offset];
      shown.colours[offset] = scene.colours[offset];
      changed |= std::uint64_t{1} << column;
    }
  };
  compare(0), compare(1), compare(tile_columns - 2), compare(tile_columns - 1);
  const unsigned middle = shown_tile_offset(2, row, scene.flipped) / middle_size * middle_size;
  if (std::memcmp(&shown.codes[middle], &scene.tiles[middle], middle_size) != 0 ||
      std::memcmp(&shown.colours[middle], &scene.colours[middle], middle_size) != 0) {
    for (unsigned column = 2; column < 2 + middle_size; ++column) {
      compare(column);
    }
  }
  shown.intact[row] &= ~changed;
}

/// Draws `count` lines from `first` on, all within one row, of the tiles in `columns`.
void draw_tiles(Picture& picture, const Scene& scene, unsigned first, unsigned count,
                std::uint64_t columns) {
  for (; columns != 0; columns &= columns - 1) {
    const unsigned column = std::countr_zero(columns);
    const unsigned offset = shown_tile_offset(column, first / tile_size, scene.flipped);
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

/// The usual case: all eight lines, not flipped.
void draw_whole_tiles(Picture& picture, const Scene scene, unsigned row, std::uint64_t columns) {
  for (; columns != 0; columns &= columns - 1) {
    const unsigned column = std::countr_zero(columns);
    const unsigned offset = tile_offset(column, row);
    const auto lines = scene.graphics.tile(scene.tiles[offset], scene.colours[offset]);
    Ink* shown = &picture[(row * pixels_per_line + column) * tile_size];
    for (unsigned line = 0; line < tile_size; ++line) {
      std::memcpy(shown + line * pixels_per_line, &lines[line], tile_size);
    }
  }
}

constexpr Ink mask_if(bool condition) {
  return condition ? 0xFF : 0;
}

/// Lays a sprite's pens over what is shown. It has no branches, so that it compiles to vector code.
void lay_over(Ink* shown, SpriteLine stored, const std::array<Ink, 4>& inks) {
  std::array<Ink, sprite_size> pens{};
  std::array<Ink, sprite_size> cells{};
  std::memcpy(pens.data(), stored.data(), pens.size());
  std::memcpy(cells.data(), shown, cells.size());
  for (unsigned pixel = 0; pixel < sprite_size; ++pixel) {
    const auto if_pen = [&](Ink pen) { return mask_if(pens[pixel] == pen) & inks[pen]; };
    const auto ink = static_cast<Ink>(if_pen(0) | if_pen(1) | if_pen(2) | if_pen(3));
    cells[pixel] = static_cast<Ink>(ink | (mask_if(ink == 0) & cells[pixel]));
  }
  std::memcpy(shown, cells.data(), cells.size());
}

void draw_sprite(Picture& picture, const Scene& scene, unsigned sprite, unsigned first,
                 unsigned end, ShownTiles& shown) {
  const std::uint8_t across = scene.sprite_positions[2 * sprite];
  const int top = static_cast<std::int8_t>(0U - sprite_line_on(visible_lines / 2, sprite, across)) +
                  int{visible_lines / 2};
  const int from = std::max(top, static_cast<int>(first));
  const int to = std::min(top + int{sprite_size}, static_cast<int>(end));
  if (from >= to) {
    return;
  }
  const std::uint8_t attribute = scene.sprite_attributes[2 * sprite];
  const std::uint8_t colour = scene.sprite_attributes[2 * sprite + 1];
  const std::uint8_t along = scene.sprite_positions[2 * sprite + 1];
  const Graphics& graphics = scene.graphics;
  const std::array inks{graphics.ink(colour, 0), graphics.ink(colour, 1), graphics.ink(colour, 2),
                        graphics.ink(colour, 3)};
  const bool wraps = sprite_cell(along, 0) > sprite_cell(along, sprite_size - 1);
  for (int line = from; line < to; ++line) {
    Ink* cells = &picture[line * pixels_per_line + line_buffer_start];
    const SpriteLine pens = sprite_pens(graphics, attribute, line - top);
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

  std::uint64_t covered = 0;
  for (const unsigned pixel : {0U, tile_size, sprite_size - 1}) {
    covered |= std::uint64_t{1} << (line_buffer_start + sprite_cell(along, pixel)) / tile_size;
  }
  for (unsigned row = from / tile_size; row <= (to - 1) / tile_size; ++row) {
    shown.intact[row] &= ~covered;
  }
}

} // namespace

void draw_lines(Picture& picture, const Scene& scene, unsigned first, unsigned end,
                ShownTiles& shown) {
  if (shown.flipped != scene.flipped) {
    shown.flipped = scene.flipped;
    shown.forget();
  }
  for (unsigned line = first; line < end;) {
    const unsigned row = line / tile_size;
    const unsigned count = std::min(end - line, tile_size - line % tile_size);
    note_changes(shown, scene, row);
    const std::uint64_t stale = all_columns & ~shown.intact[row];
    if (count == tile_size && !scene.flipped) {
      draw_whole_tiles(picture, scene, row, stale);
    } else {
      draw_tiles(picture, scene, line, count, stale);
    }
    if (count == tile_size) {
      shown.intact[row] = all_columns;
    }
    line += count;
  }
  const unsigned front = scene.eight_sprites ? extra_front_sprite : first_sprite;
  const unsigned back = scene.eight_sprites ? extra_back_sprite : last_sprite;
  for (unsigned behind = back + 1; behind > front; --behind) {
    draw_sprite(picture, scene, behind - 1, first, end, shown);
  }
}

} // namespace waka::video
