#pragma once

#include "video/picture.hpp"
#include "z80/types.hpp"

namespace waka::episode {

/// Shrinks the upright screen to the 84 x 84 greys that agents for Atari games take. Each is the
/// mean luma, by BT.601, of the area that it covers.
class GreyScreen {
public:
  static constexpr unsigned side = 84;

  explicit GreyScreen(const video::Palette& palette);

  void shrink(const video::Picture& picture, std::span<u8, side * side> greys) const;

private:
  /// Eight lines of the beam make three columns. For each pair of those lines, and each pair of
  /// inks on them, this is what they add to the three, in lanes of 16 bits.
  std::array<std::array<u64, 256>, 4> shares_{};
};

} // namespace waka::episode
