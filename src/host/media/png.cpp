#include "host/media/png.hpp"

#include "base/error.hpp"

#include <fmt/core.h>
#include <png.h>

namespace waka::host {

base::Bytes encode_png(const base::Image& image) {
  base::Bytes rgb;
  rgb.reserve(3 * image.pixels.size());
  for (const u32 pixel : image.pixels) {
    rgb.insert(rgb.end(), {low_byte(pixel >> 16U), high_byte(pixel), low_byte(pixel)});
  }
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = image.width,
                .height = image.height,
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  base::Bytes encoded(size);
  if (png_image_write_to_memory(&png, encoded.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    throw InputError(fmt::format("cannot make a PNG: {}", png.message));
  }
  encoded.resize(size);
  return encoded;
}

} // namespace waka::host
