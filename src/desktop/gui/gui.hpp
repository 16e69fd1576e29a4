#pragma once

#include "desktop/gui/theme.hpp"
#include "desktop/platform/window.hpp"

namespace waka::desktop {

/// Dear ImGui in a window. It lays out in units that are the same size on every display, and
/// draws at the display's own resolution.
class Gui {
public:
  explicit Gui(Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void handle(const SDL_Event& event) const;

  /// `scale` is the pixels for each unit.
  void begin_frame(float scale);

  /// Draws to the window, which is then ready to present.
  void end_frame();

  const Fonts& fonts() const { return fonts_; }

private:
  void load_fonts(float scale);

  Window& window_;
  Fonts fonts_;
  Owned<SDL_Texture> font_texture_;
  float scale_ = 0;
};

} // namespace waka::desktop
