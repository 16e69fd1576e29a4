#pragma once

#include "base/image.hpp"
#include "desktop/debugger/easel.hpp"
#include "desktop/debugger/panel_state.hpp"
#include "desktop/platform/sdl.hpp"

namespace waka::desktop {

/// The viewers of the video circuit. One shows at a time, hovering gives an address, and a click
/// selects a tile or a sprite for painting.
class GraphicsPanel {
public:
  void draw_tiles(PanelState& shared, SDL_Renderer* renderer);
  void draw_sprites(PanelState& shared, SDL_Renderer* renderer);
  void draw_tile_map(PanelState& shared, SDL_Renderer* renderer);

  /// Puts it on the easel, in that colour.
  void select(debug::Figure figure, unsigned colour_code);

private:
  struct Cell {
    unsigned column;
    unsigned row;
  };

  void draw_sheet(PanelState& shared, bool sprites, float lines_below, SDL_Renderer* renderer);
  void choose_colour();

  /// Fits the image above `lines_below` lines of text, and returns the cell that is hovered.
  std::optional<Cell> show(const base::Image& image, unsigned cell_size, float lines_below,
                           SDL_Renderer* renderer);

  Texture texture_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest};
  int colour_ = 1;
  std::array<std::optional<unsigned>, 2> selected_; ///< A tile and a sprite.
  Easel easel_;
};

} // namespace waka::desktop
