#pragma once

#include "chips.hpp"

#include <array>
#include <vector>

namespace waka::board {

/// A set of chips, decoded for running. It never changes, so any number of machines can share it.
class Roms {
public:
  /// What the Z80 reads at each address with A14 = 0.
  using Image = std::array<u8, 0x10000>;

  /// What it means to touch an address. It is the same throughout a block of eight.
  enum class Access : u8 { Rom, SharedBus, DecoderOff, DecoderOn };

  /// The address space in one state of the daughterboard's decoder.
  struct Program {
    Image bytes;
    std::array<u16, 0x10000> handlers; ///< The fast path's, for the instruction at each address.
    std::array<Access, 0x10000 / 8> blocks;

    Access access(u16 address) const { return blocks[address / 8]; }
  };

  explicit Roms(const Chips& chips);

  const Chips& chips() const { return chips_; }
  const video::Graphics& graphics() const { return graphics_; }
  const Image& image(bool decoder_on) const { return program(decoder_on).bytes; }
  const Program& program(bool decoder_on) const {
    return decoder_on ? programs_.back() : programs_.front();
  }

private:
  Chips chips_;
  video::Graphics graphics_;
  std::vector<Program> programs_; ///< With a daughterboard, two: its decoder off, and on.
};

} // namespace waka::board
