// The video circuit. Nothing is buffered per frame: each line reads all that it shows, on odd
// T-states, in a window that opens 16 T before the line does.
//
//     0..47     six sprite slots of 8 T: code and line, colour and place, then both again
//     48..191   36 tiles of 4 T: code, then colour and the first four pixels
//
// A tile's last four pixels are fetched with the next read, which for the last tile is in the next
// window. Nothing latches the flip bit: each of these three fetches uses it as it then is.
#pragma once

#include "graphics.hpp"
#include "picture.hpp"
#include "timing.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace waka::video {

/// What the video circuit reads.
struct Scene {
  const Graphics& graphics;
  std::span<const std::uint8_t, 0x400> tiles;
  std::span<const std::uint8_t, 0x400> colours;
  std::span<const std::uint8_t, 16> sprite_attributes; ///< Code and mirror bits; colour.
  std::span<const std::uint8_t, 16> sprite_positions;  ///< Across the lines; along the beam.
  bool flipped;
  bool eight_sprites = false; ///< Sprite 0 is read with the first slot, and 7 with the last.
};

/// Which tiles a picture already shows, so that only those that change are painted again. A new one
/// knows of none, and suits any picture.
struct ShownTiles {
  /// Video RAM as it was last looked at.
  std::array<std::uint8_t, 0x400> codes{};
  std::array<std::uint8_t, 0x400> colours{};
  bool flipped = false;

  /// For each row along the beam, a bit for each column whose pixels are just that tile's.
  std::array<std::uint64_t, tile_rows> intact{};

  void forget() { intact = {}; }
};

/// The picture so far, and what has been read for the line that is being drawn.
struct Raster {
  Picture picture{};
  std::uint64_t drawn_until = 0;      ///< Reads before this T-state have been made.
  std::array<Ink, 256> line_buffer{}; ///< Sprites wait here; each cell is erased as it is shown.
  std::uint8_t code = 0;              ///< Of the sprite or tile that is half read.
  std::uint8_t sprite_across = 0;
  std::uint8_t sprite_along = 0;
  bool tile_flipped = false; ///< Which way the pixels of the half-shown tile are shifted out.
  std::uint8_t tile_colour = 0;
  bool tile_half_shown = false;

  /// Makes every read before `time`, one by one as the hardware does.
  void scan_until(std::uint64_t time, const Scene& scene);

  /// Gives the same picture as `scan_until`, drawing whole lines at once where it can.
  void draw_until(std::uint64_t time, const Scene& scene, ShownTiles& shown);

  /// Moves the beam to `time` without drawing.
  void skip_to(std::uint64_t time);

  /// Draws as much of what comes before `time` as needs the tile at `offset`, which may then
  /// change.
  void draw_past_tile(std::uint64_t time, unsigned offset, const Scene& scene, ShownTiles& shown);

  bool operator==(const Raster&) const = default;
};

/// Draws lines `first` up to `end` of a scene that does not change meanwhile.
void draw_lines(Picture& picture, const Scene& scene, unsigned first, unsigned end,
                ShownTiles& shown);

} // namespace waka::video
