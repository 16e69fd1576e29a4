#include "base/image.hpp"

namespace waka::base {

Image upright_image(const video::Picture& picture, const video::Palette& palette) {
  constexpr std::size_t size = video::upright_width * video::upright_height;
  Image image{video::upright_width, video::upright_height, std::vector<u32>(size)};
  video::to_upright_rgb(picture, palette, std::span(image.pixels).first<size>());
  return image;
}

Image upright_image(const board::Machine& machine) {
  return upright_image(machine.picture(), machine.roms().graphics().palette());
}

} // namespace waka::base
