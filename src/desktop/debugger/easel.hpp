#pragma once

#include "debug/hacking/paint.hpp"
#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// One tile or sprite, enlarged for painting. A stroke becomes one command, and so one undo.
class Easel {
public:
  /// It is `side` high and wide, with its pens below.
  void draw(PanelState& shared, debug::Figure figure, unsigned colour_code, float side);

private:
  using Pixel = std::pair<unsigned, unsigned>;

  void follow_mouse(PanelState& shared, debug::Figure figure, float pixel_side);
  void choose_pen(const video::Graphics& graphics, unsigned colour_code);

  unsigned pen_ = 3;
  std::vector<Pixel> stroke_;
};

/// A block of colour, `width` characters wide. Returns whether it was clicked.
bool swatch(u32 rgb, float width, const std::string& description, bool marked = false);

} // namespace waka::desktop
