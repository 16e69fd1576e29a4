#pragma once

#include "video/raster.hpp"
#include "z80/types.hpp"

namespace waka::video {

/// When T-state `t` of a visible line comes in the first frame.
constexpr Tick time_of(unsigned line, unsigned t) {
  return (40 + line) * 192 + t;
}

/// Everything that the video circuit reads, under the addresses that the Z80 uses.
struct VideoMemory {
  std::array<u8, 0x1070> bytes{};

  u8& operator[](unsigned address) { return bytes.at(address - 0x4000); }

  Scene scene(const Graphics& graphics) const {
    const std::span all(bytes);
    return {graphics,
            all.subspan<0x0000, 0x400>(),
            all.subspan<0x0400, 0x400>(),
            all.subspan<0x0FF0, 16>(),
            all.subspan<0x1060, 16>(),
            (all[0x1003] & 1) != 0};
  }
};

} // namespace waka::video
