#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace waka::video {

/// The four chips that decide how things look, named by their sockets.
struct GraphicsChips {
  std::array<std::uint8_t, 0x1000> tiles{};   ///< 5E: 256 tiles of 8 x 8
  std::array<std::uint8_t, 0x1000> sprites{}; ///< 5F: 64 sprites of 16 x 16
  std::array<std::uint8_t, 0x20> palette{};   ///< 7F: the RGB byte of each ink
  std::array<std::uint8_t, 0x100> colours{};  ///< 4A: the ink of each colour's four pens

  bool operator==(const GraphicsChips&) const = default;
};

/// An index into the palette, 0 to 15. In a sprite, 0 is transparent.
using Ink = std::uint8_t;

/// The sixteen inks as 0xRRGGBB.
using Palette = std::array<std::uint32_t, 16>;

inline constexpr unsigned tile_count = 256;
inline constexpr unsigned tile_size = 8;
inline constexpr unsigned sprite_count = 64;
inline constexpr unsigned sprite_size = 16;
inline constexpr unsigned colour_count = 32;

/// The graphics chips, decoded once. Lines and pixels are in the beam's order: the upright picture
/// shows line 0 on the right, and pixel 0 at the top.
class Graphics {
public:
  explicit Graphics(const GraphicsChips& chips);

  const Palette& palette() const { return palette_; }

  Ink ink(unsigned colour, unsigned pen) const { return inks_[(colour % colour_count) * 4 + pen]; }

  using TileLine = std::array<Ink, tile_size>;

  /// The inks of one line of a tile.
  TileLine tile_line(std::uint8_t code, unsigned colour, unsigned line) const {
    return std::bit_cast<TileLine>(
        ink_terms_[colour % colour_count].paint(tile_planes_[code], line));
  }

  /// The inks of all its lines, in a loop that compiles to vector code.
  std::array<TileLine, tile_size> tile(std::uint8_t code, unsigned colour) const {
    const InkTerms terms = ink_terms_[colour % colour_count];
    std::array<std::uint64_t, tile_size> lines{};
#pragma GCC unroll 1 // Unrolled first, GCC would leave it scalar.
    for (unsigned line = 0; line < tile_size; ++line) {
      lines[line] = terms.paint(tile_planes_[code], line);
    }
    return std::bit_cast<std::array<TileLine, tile_size>>(lines);
  }

  /// The pens, 0 to 3, of one line of a sprite, which may be mirrored along the beam.
  std::span<const std::uint8_t, sprite_size> sprite_line(unsigned code, unsigned line,
                                                         bool mirrored = false) const {
    return sprite_lines_[(2 * code + (mirrored ? 1 : 0)) * sprite_size + line];
  }

private:
  /// For each pixel of each line of a tile, a byte that is FF if its pen has that bit set.
  struct Planes {
    std::array<std::uint64_t, tile_size> low;
    std::array<std::uint64_t, tile_size> high;
  };

  /// A colour's ink for pen 0, and what each bit of a pen flips in it, repeated in every byte.
  struct InkTerms {
    std::uint64_t base;
    std::uint64_t low;
    std::uint64_t high;
    std::uint64_t both;

    /// Chooses the inks of a line's eight pixels at once.
    std::uint64_t paint(const Planes& planes, unsigned line) const {
      return base ^ (planes.low[line] & low) ^
             (planes.high[line] & (high ^ (planes.low[line] & both)));
    }
  };

  Palette palette_{};
  std::array<Ink, colour_count * 4> inks_{};
  std::array<InkTerms, colour_count> ink_terms_{};
  std::array<Planes, tile_count> tile_planes_{};
  std::array<std::array<std::uint8_t, sprite_size>, 2 * sprite_count * sprite_size> sprite_lines_{};
};

} // namespace waka::video
