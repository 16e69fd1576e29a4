#include "support/png.hpp"

#include "base/error.hpp"

#include <fmt/core.h>
#include <png.h>

namespace waka::test {

base::Image read_png(const std::filesystem::path& path) {
  const base::Bytes encoded = host::read_file(path);
  png_image png{.version = PNG_IMAGE_VERSION};
  base::Bytes rgb;
  if (png_image_begin_read_from_memory(&png, encoded.data(), encoded.size()) != 0) {
    png.format = PNG_FORMAT_RGB;
    rgb.resize(PNG_IMAGE_SIZE(png));
    png_image_finish_read(&png, nullptr, rgb.data(), 0, nullptr);
  }
  if (PNG_IMAGE_FAILED(png)) {
    throw InputError(fmt::format("cannot read {}: {}", host::to_utf8(path), png.message));
  }
  base::Image image{png.width, png.height, {}};
  for (std::size_t at = 0; at < rgb.size(); at += 3) {
    image.pixels.push_back(u32{rgb[at]} << 16U | make_word(rgb[at + 1], rgb[at + 2]));
  }
  return image;
}

} // namespace waka::test
