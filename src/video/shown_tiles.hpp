#pragma once

#include "timing.hpp"

#include <array>
#include <cstdint>

namespace waka::video {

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

} // namespace waka::video
