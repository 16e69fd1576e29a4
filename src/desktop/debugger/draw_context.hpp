#pragma once

#include "desktop/gui/theme.hpp"

#include <functional>

struct SDL_Renderer;

namespace waka::desktop {

/// What the debugger draws with. Lengths are in ImGui's units, which are the same size on every
/// display: the window is made 1280 x 800 of them, if the display has room.
struct DrawContext {
  const Fonts& fonts;

  /// For textures of one's own. An `ImTextureID` is an `SDL_Texture*`.
  SDL_Renderer* renderer;

  /// Fits the live picture, with the overlay if that is on, between two corners of the current
  /// ImGui window. Call it once a frame at most. Returns the picture's own left, top, right,
  /// bottom.
  std::function<ImVec4(ImVec2 top_left, ImVec2 bottom_right)> draw_picture;
};

} // namespace waka::desktop
