#pragma once

#include "host/files.hpp"
#include "video/picture.hpp"

#include <filesystem>
#include <vector>

namespace waka::host {

/// Pixels as 0xRRGGBB, row after row.
struct Image {
  unsigned width = 0;
  unsigned height = 0;
  std::vector<u32> pixels;

  bool operator==(const Image&) const = default;
};

/// The screen as the player sees it, 224 x 288.
Image upright_image(const video::Picture& picture, const video::Palette& palette);

Bytes encode_png(const Image& image);
Image read_png(const std::filesystem::path& path);

} // namespace waka::host
