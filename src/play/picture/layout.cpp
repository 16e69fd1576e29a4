#include "play/picture/layout.hpp"

#include <algorithm>
#include <cmath>

namespace waka::play {

Area place_picture(Area room, Scaling scaling, overlay::Rect bounds) {
  constexpr double width = video::upright_width;
  constexpr double height = video::upright_height;
  const double pixel_shape = scaling == Scaling::Monitor ? 0.75 * height / width : 1;
  const double full_width = bounds.width();
  const double full_height = bounds.height();

  double down = std::min(room.width / (full_width * pixel_shape), room.height / full_height);
  if (scaling == Scaling::Integer && down >= 1) {
    down = std::floor(down);
  }
  const double across = down * pixel_shape;
  const auto whole = [](double pixels) { return static_cast<int>(std::lround(pixels)); };
  return {room.x + whole((room.width - full_width * across) / 2 - bounds.left * across),
          room.y + whole((room.height - full_height * down) / 2 - bounds.top * down),
          whole(width * across), whole(height * down)};
}

} // namespace waka::play
