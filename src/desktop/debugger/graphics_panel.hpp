#pragma once

#include "base/image.hpp"
#include "desktop/debugger/panel_state.hpp"
#include "desktop/platform/sdl.hpp"

namespace waka::desktop {

/// The viewers of the video circuit. One shows at a time, and hovering gives an address.
class GraphicsPanel {
public:
  void draw_tiles(PanelState& shared, SDL_Renderer* renderer);
  void draw_sprites(PanelState& shared, SDL_Renderer* renderer);
  void draw_tile_map(PanelState& shared, SDL_Renderer* renderer);
  static void draw_palette(PanelState& shared);

private:
  struct Cell {
    unsigned column;
    unsigned row;
  };

  void choose_colour();

  /// Fits the image above `lines_below` lines of text, and returns the cell that is hovered.
  std::optional<Cell> show(const base::Image& image, unsigned cell_size, float lines_below,
                           SDL_Renderer* renderer);

  Texture texture_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest};
  int colour_ = 1;
};

} // namespace waka::desktop
