#pragma once

#include "chips.hpp"

#include <array>
#include <vector>

namespace waka::board {

/// A set of chips, decoded for running. It never changes, so any number of machines can share it.
class Roms {
public:
  /// What the Z80 reads at each address with A14 = 0. Where the answer takes more than a look, on
  /// the shared bus and at the daughterboard's traps, `needs_logic` is set as well.
  using Image = std::array<u16, 0x10000>;
  static constexpr u16 needs_logic = 0x100;

  explicit Roms(const Chips& chips);

  const Chips& chips() const { return chips_; }
  const video::Graphics& graphics() const { return graphics_; }
  const Image& image(bool decoder_on) const {
    return decoder_on ? images_.back() : images_.front();
  }

private:
  Chips chips_;
  video::Graphics graphics_;
  std::vector<Image> images_; ///< With a daughterboard, two: its decoder off, and on.
};

} // namespace waka::board
