#include "raster.hpp"

#include "sprite.hpp"

#include <algorithm>

namespace waka::video {
namespace {

constexpr unsigned window_lead = 16;
constexpr unsigned sprite_slots_length = 48;

/// Counts the lines' windows from power-on.
constexpr std::uint64_t window_of(std::uint64_t time) {
  return (time + window_lead) / t_states_per_line;
}

constexpr std::uint64_t start_of(std::uint64_t window) {
  return window * t_states_per_line - window_lead;
}

constexpr unsigned line_of(std::uint64_t window) {
  return static_cast<unsigned>((window + visible_lines) % lines_per_frame);
}

/// A sprite is fetched in two halves, and its place along the beam only with the first.
void read_sprite(Raster& raster, const Scene& scene, unsigned line, unsigned time) {
  const unsigned sprite = first_sprite + time / 8;
  const unsigned half = time / 4 % 2;
  if (time % 4 == 1) {
    raster.code = scene.sprite_attributes[2 * sprite];
    raster.sprite_across = scene.sprite_positions[2 * sprite];
    return;
  }
  if (half == 0) {
    raster.sprite_along = scene.sprite_positions[2 * sprite + 1];
  }
  const unsigned own_line = sprite_line_on(line, sprite, raster.sprite_across);
  if (own_line >= sprite_size) {
    return;
  }
  const std::uint8_t colour = scene.sprite_attributes[2 * sprite + 1];
  const SpriteLine pens = sprite_pens(scene.graphics, raster.code, own_line);
  for (unsigned pixel = 8 * half; pixel < 8 * half + 8; ++pixel) {
    Ink& cell = raster.line_buffer[sprite_cell(raster.sprite_along, pixel)];
    if (cell == 0) { // The first sprite to claim a cell keeps it.
      cell = scene.graphics.ink(colour, pens[pixel]);
    }
  }
}

void read_tile(Raster& raster, const Scene& scene, unsigned line, unsigned time) {
  const unsigned column = time / 4;
  const bool reads_code = time % 4 == 1;
  if (reads_code) {
    raster.tile_flipped = scene.flipped;
  }
  const bool flipped = raster.tile_flipped;
  const unsigned map_line = flipped ? visible_lines - 1 - line : line;
  const unsigned offset = tile_offset(flipped ? 35 - column : column, map_line / tile_size);
  if (reads_code) {
    raster.code = scene.tiles[offset];
    return;
  }
  const auto inks =
      scene.graphics.tile_line(raster.code, scene.colours[offset], map_line % tile_size);
  const auto shown = std::span(raster.picture).subspan(line * pixels_per_line + column * tile_size);
  if (flipped) {
    std::ranges::reverse_copy(inks, shown.begin());
  } else {
    std::copy_n(inks.begin(), tile_size, shown.begin());
  }
  const unsigned first_cell = column * tile_size - line_buffer_start;
  if (first_cell < raster.line_buffer.size()) {
    const auto cells = std::span(raster.line_buffer).subspan(first_cell, tile_size);
    if (std::ranges::any_of(cells, [](Ink ink) { return ink != 0; })) {
      std::ranges::transform(cells, shown, shown.begin(),
                             [](Ink sprite, Ink tile) { return sprite != 0 ? sprite : tile; });
      std::ranges::fill(cells, 0);
    }
  }
}

/// Between two lines, nothing that was read matters any more.
void forget_line(Raster& raster) {
  raster.code = raster.sprite_across = raster.sprite_along = 0;
  raster.tile_flipped = false;
}

} // namespace

void Raster::scan_until(std::uint64_t time, const Scene& scene) {
  while (drawn_until < time) {
    const std::uint64_t window = window_of(drawn_until);
    const std::uint64_t end = std::min(time, start_of(window + 1));
    const unsigned line = line_of(window);
    if (line < visible_lines) {
      const auto from = static_cast<unsigned>(drawn_until - start_of(window));
      const auto to = static_cast<unsigned>(end - start_of(window));
      for (unsigned t = from | 1U; t < to; t += 2) {
        if (t < sprite_slots_length) {
          read_sprite(*this, scene, line, t);
        } else {
          read_tile(*this, scene, line, t - sprite_slots_length);
        }
      }
      if (to == t_states_per_line) {
        forget_line(*this);
      }
    }
    drawn_until = end;
  }
}

void Raster::draw_until(std::uint64_t time, const Scene& scene) {
  const std::uint64_t last = window_of(time);
  std::uint64_t window = window_of(drawn_until + t_states_per_line - 1);
  if (window < last) {
    scan_until(start_of(window), scene);
    while (window < last) {
      const unsigned line = line_of(window);
      const unsigned limit = line < visible_lines ? visible_lines : lines_per_frame;
      const auto count =
          static_cast<unsigned>(std::min<std::uint64_t>(limit - line, last - window));
      if (line < visible_lines) {
        draw_lines(picture, scene, line, line + count);
      }
      window += count;
    }
    drawn_until = start_of(last);
  }
  scan_until(time, scene);
}

void Raster::skip_to(std::uint64_t time) {
  drawn_until = time;
  line_buffer = {};
  forget_line(*this);
}

bool Raster::may_read_tile(std::uint64_t time, unsigned offset, bool flipped) const {
  const bool colour_read_due = drawn_until % 4 >= 2;
  if (colour_read_due && tile_flipped != flipped) {
    return true; // The screen flipped under a tile, which is finished the old way up.
  }
  const bool in_end_columns = offset < 0x40 || offset >= 0x3C0;
  const unsigned row = (in_end_columns ? offset % 32 : offset / 32) - 2;
  if (row >= visible_lines / tile_size) {
    return false;
  }
  const unsigned first_line = (flipped ? 27 - row : row) * tile_size;
  const std::uint64_t window = window_of(drawn_until);
  const unsigned lines_past = (line_of(window) + lines_per_frame - first_line) % lines_per_frame;
  return lines_past < tile_size || window + (lines_per_frame - lines_past) <= window_of(time);
}

} // namespace waka::video
