#include "raster.hpp"

#include "sprite.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace waka::video {
namespace {

constexpr unsigned window_lead = 16;
constexpr unsigned sprite_slot_length = 8;
constexpr unsigned sprite_slots_length = 6 * sprite_slot_length;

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

/// Puts half of a sprite's line into the line buffer, from the code and places that have been read.
void buffer_sprite_half(Raster& raster, const Scene& scene, unsigned line, unsigned sprite,
                        unsigned half) {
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

/// A sprite is fetched in two halves, and its place along the beam only with the first.
void read_sprite(Raster& raster, const Scene& scene, unsigned line, unsigned sprite,
                 unsigned time) {
  if (time % 4 == 1) {
    raster.code = scene.sprite_attributes[2 * sprite];
    raster.sprite_across = scene.sprite_positions[2 * sprite];
    return;
  }
  if (time < 4) {
    raster.sprite_along = scene.sprite_positions[2 * sprite + 1];
  }
  buffer_sprite_half(raster, scene, line, sprite, time / 4);
}

/// A sprite that has no slot is read all at once.
void read_extra_sprite(Raster& raster, const Scene& scene, unsigned line, unsigned sprite) {
  for (unsigned time = 1; time < sprite_slot_length; time += 2) {
    read_sprite(raster, scene, line, sprite, time);
  }
}

void read_sprite_slots(Raster& raster, const Scene& scene, unsigned line, unsigned time) {
  if (scene.eight_sprites && time == 1) {
    read_extra_sprite(raster, scene, line, extra_front_sprite);
  }
  read_sprite(raster, scene, line, first_sprite + time / sprite_slot_length,
              time % sprite_slot_length);
  if (scene.eight_sprites && time == sprite_slots_length - 1) {
    read_extra_sprite(raster, scene, line, extra_back_sprite);
  }
}

/// Shows four pixels of a tile, under any sprites. Flip inverts the address lines of ROM 5E.
void show_tile_half(Raster& raster, const Scene& scene, unsigned line, unsigned column,
                    unsigned half) {
  using Half = std::array<Ink, tile_size / 2>;
  const unsigned inverted = scene.flipped ? tile_size - 1 : 0;
  const auto halves = std::bit_cast<std::array<Half, 2>>(
      scene.graphics.tile_line(raster.code, raster.tile_colour, (line % tile_size) ^ inverted));
  Half inks = (half == 1) != scene.flipped ? halves[1] : halves[0];
  if (raster.tile_flipped) {
    std::ranges::reverse(inks);
  }
  const unsigned x = column * tile_size + half * tile_size / 2;
  Ink* shown = &raster.picture[line * pixels_per_line + x];
  std::memcpy(shown, inks.data(), inks.size());
  if (x - line_buffer_start >= raster.line_buffer.size()) {
    return;
  }
  Ink* cells = &raster.line_buffer[x - line_buffer_start];
  if (std::memcmp(cells, Half{}.data(), inks.size()) != 0) {
    for (unsigned pixel = 0; pixel < inks.size(); ++pixel) {
      shown[pixel] = cells[pixel] != 0 ? std::exchange(cells[pixel], 0) : shown[pixel];
    }
  }
}

/// Once a tile is shown, nothing that was read for it matters any more.
void forget_tile(Raster& raster) {
  raster.code = raster.tile_colour = 0;
  raster.tile_flipped = raster.tile_half_shown = false;
}

void finish_tile(Raster& raster, const Scene& scene, unsigned line, unsigned column) {
  if (raster.tile_half_shown) {
    show_tile_half(raster, scene, line, column, 1);
    forget_tile(raster);
  }
}

void finish_line_before(Raster& raster, const Scene& scene, unsigned line) {
  if (line - 1 < visible_lines) {
    finish_tile(raster, scene, line - 1, tile_columns - 1);
  }
}

void read_tile(Raster& raster, const Scene& scene, unsigned line, unsigned time) {
  const unsigned column = time / 4;
  const unsigned offset = shown_tile_offset(column, line / tile_size, scene.flipped);
  if (time % 4 == 1) {
    if (column > 0) {
      finish_tile(raster, scene, line, column - 1);
    }
    raster.code = scene.tiles[offset];
    return;
  }
  raster.tile_colour = scene.colours[offset];
  raster.tile_flipped = scene.flipped;
  raster.tile_half_shown = true;
  show_tile_half(raster, scene, line, column, 0);
}

/// The window whose line is being drawn just before `time`. A line ends 2 T into the next window.
constexpr std::uint64_t unfinished_window(std::uint64_t time) {
  return window_of(time - 2);
}

/// Scans part of a line, after which the tiles of its row may show anything.
void scan_over_tiles(Raster& raster, std::uint64_t time, const Scene& scene, ShownTiles& shown) {
  if (raster.drawn_until >= time) {
    return;
  }
  for (auto window = window_of(raster.drawn_until); window <= window_of(time); ++window) {
    if (line_of(window) < visible_lines && start_of(window) + sprite_slots_length < time) {
      shown.intact[line_of(window) / tile_size] = 0;
    }
  }
  raster.scan_until(time, scene);
}

/// Finishes the line that is begun, and draws whole ones up to that of window `last`.
void draw_windows(Raster& raster, std::uint64_t last, const Scene& scene, ShownTiles& shown) {
  std::uint64_t window = window_of(raster.drawn_until + t_states_per_line - 1);
  if (window > last) {
    return;
  }
  scan_over_tiles(raster, start_of(window), scene, shown);
  finish_line_before(raster, scene, line_of(window));
  while (window < last) {
    const unsigned line = line_of(window);
    const unsigned limit = line < visible_lines ? visible_lines : lines_per_frame;
    const auto count = static_cast<unsigned>(std::min<std::uint64_t>(limit - line, last - window));
    if (line < visible_lines) {
      draw_lines(raster.picture, scene, line, line + count, shown);
    }
    window += count;
  }
  raster.drawn_until = start_of(last);
}

} // namespace

[[gnu::flatten]] void Raster::scan_until(std::uint64_t time, const Scene& scene) {
  while (drawn_until < time) {
    const std::uint64_t window = window_of(drawn_until);
    const std::uint64_t end = std::min(time, start_of(window + 1));
    const unsigned line = line_of(window);
    const auto from = static_cast<unsigned>(drawn_until - start_of(window));
    const auto to = static_cast<unsigned>(end - start_of(window));
    if (from <= 1 && to > 1) {
      finish_line_before(*this, scene, line);
    }
    for (unsigned t = from | 1U; t < to && line < visible_lines; t += 2) {
      if (t < sprite_slots_length) {
        read_sprite_slots(*this, scene, line, t);
      } else {
        read_tile(*this, scene, line, t - sprite_slots_length);
      }
    }
    if (to == t_states_per_line) {
      sprite_across = sprite_along = 0;
    }
    drawn_until = end;
  }
}

void Raster::draw_until(std::uint64_t time, const Scene& scene, ShownTiles& shown) {
  draw_windows(*this, unfinished_window(time), scene, shown);
  scan_over_tiles(*this, time, scene, shown);
}

void Raster::skip_to(std::uint64_t time) {
  drawn_until = time;
  line_buffer = {};
  sprite_across = sprite_along = 0;
  forget_tile(*this);
}

void Raster::draw_past_tile(std::uint64_t time, unsigned offset, const Scene& scene,
                            ShownTiles& shown) {
  const bool in_end_columns = offset < 0x40 || offset >= 0x3C0;
  const unsigned row = (in_end_columns ? offset % 32 : offset / 32) - 2;
  if (row >= tile_rows) {
    return;
  }
  const unsigned first_line = (scene.flipped ? tile_rows - 1 - row : row) * tile_size;
  const std::uint64_t row_start = (blank_lines + first_line) * t_states_per_line - window_lead;
  if (time < row_start + 2) {
    return;
  }
  // When the beam last entered the tile's row, and when it left or will leave.
  const std::uint64_t entered = time - 2 - (time - 2 - row_start) % t_states_per_frame;
  const std::uint64_t left = entered + tile_size * t_states_per_line;
  if (drawn_until >= left) {
    return;
  }
  if (time - 2 < left) {
    draw_until(time, scene, shown);
  } else {
    draw_windows(*this, window_of(left), scene, shown);
  }
}

} // namespace waka::video
