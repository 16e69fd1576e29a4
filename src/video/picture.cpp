#include "picture.hpp"

namespace waka::video {

void to_upright_rgb(const Picture& picture, const Palette& palette,
                    std::span<std::uint32_t, upright_width * upright_height> rgb) {
  for (unsigned row = 0; row < upright_height; ++row) {
    for (unsigned column = 0; column < upright_width; ++column) {
      rgb[row * upright_width + column] = palette[upright_ink(picture, column, row) & 0x0F];
    }
  }
}

} // namespace waka::video
