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

base::Image read_png(const std::filesystem::path& path) {
  const base::Bytes encoded = read_file(path);
  png_image png{.version = PNG_IMAGE_VERSION};
  base::Bytes rgb;
  if (png_image_begin_read_from_memory(&png, encoded.data(), encoded.size()) != 0) {
    png.format = PNG_FORMAT_RGB;
    rgb.resize(PNG_IMAGE_SIZE(png));
    png_image_finish_read(&png, nullptr, rgb.data(), 0, nullptr);
  }
  if (PNG_IMAGE_FAILED(png)) {
    throw InputError(fmt::format("cannot read {}: {}", to_utf8(path), png.message));
  }
  base::Image image{png.width, png.height, {}};
  for (std::size_t at = 0; at < rgb.size(); at += 3) {
    image.pixels.push_back(u32{rgb[at]} << 16U | make_word(rgb[at + 1], rgb[at + 2]));
  }
  return image;
}

} // namespace waka::host
