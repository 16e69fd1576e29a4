#pragma once

#include "desktop/platform/sdl.hpp"
#include "overlay/display_list.hpp"
#include "play/picture/layout.hpp"

#include <imgui.h>

#include <map>

namespace waka::desktop {

/// Draws the overlay at the display's own resolution.
class OverlayView {
public:
  explicit OverlayView(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Once in a frame of the interface. `picture` is where the game's picture is.
  void draw(ImDrawList& list, const overlay::DisplayList& drawing, play::Area picture);

private:
  struct Font {
    ImFontAtlas atlas;
    Owned<SDL_Texture> texture;
  };

  void add(ImDrawList& list, const overlay::Box& box) const;
  void add(ImDrawList& list, const overlay::Fill& fill) const;
  void add(ImDrawList& list, const overlay::Stroke& stroke) const;
  void add(ImDrawList& list, const overlay::Text& text);

  ImVec2 placed(overlay::Point point) const;
  ImVec2 snapped(overlay::Point point) const;

  SDL_Renderer* renderer_;
  overlay::Point origin_;       ///< In the display's pixels.
  float zoom_ = 0;              ///< The display's pixels for each of the picture's.
  float unit_ = 1;              ///< The display's pixels for each of ImGui's units.
  std::map<float, Font> fonts_; ///< By the height of their text, for this `zoom_`.
};

} // namespace waka::desktop
