#pragma once

#include "board/machine.hpp"

#include <bit>
#include <cstring>

namespace waka::web {

/// The upright picture as a canvas takes it. Little changes from frame to frame, so only that is
/// converted.
class ShownPicture {
public:
  /// Four bytes a pixel: red, green, blue and opaque.
  std::span<const u8> update(const board::Machine& machine) {
    const video::Picture& picture = machine.picture();
    const bool recoloured = palette_ != machine.roms().graphics().palette();
    palette_ = machine.roms().graphics().palette();
    for (unsigned first = 0; first < picture.size(); first += run) {
      if (recoloured || std::memcmp(&picture[first], &inks_[first], run) != 0) {
        convert_run(picture, first);
      }
    }
    return {reinterpret_cast<const u8*>(pixels_.data()), sizeof pixels_};
  }

private:
  static constexpr unsigned run = 8;
  static_assert(video::pixels_per_line % run == 0 && std::endian::native == std::endian::little);

  void convert_run(const video::Picture& picture, unsigned first) {
    const unsigned column = video::upright_width - 1 - first / video::pixels_per_line;
    for (unsigned index = first; index < first + run; ++index) {
      inks_[index] = picture[index];
      pixels_[index % video::pixels_per_line * video::upright_width + column] =
          __builtin_bswap32((*palette_)[picture[index]] << 8 | 0xFF);
    }
  }

  std::optional<video::Palette> palette_;
  video::Picture inks_{};
  std::array<u32, video::upright_width * video::upright_height> pixels_{};
};

} // namespace waka::web
