// Where the picture goes in a window.
#pragma once

#include "overlay/display_list.hpp"
#include "video/picture.hpp"

namespace waka::play {

enum class Scaling {
  Monitor, ///< As large as fits, at the 3:4 of the cabinet's tube.
  Square,  ///< As large as fits, with square pixels: 7:9.
  Integer, ///< The largest whole multiple of 224 x 288 that fits.
};

/// In the display's own pixels.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Area&) const = default;
};

inline constexpr overlay::Rect picture_bounds{0, 0, video::upright_width, video::upright_height};

/// Centres `bounds`, which are in the picture's pixels and may reach beyond it, in `room`. Gives
/// the place of the picture alone.
Area place_picture(Area room, Scaling scaling, overlay::Rect bounds = picture_bounds);

} // namespace waka::play
