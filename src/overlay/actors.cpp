// Keeping the game in sight: only its dots are dimmed, and marks pass behind what matters.
#include "overlay/view.hpp"
#include "video/sprite.hpp"

#include <functional>

namespace waka::overlay {
namespace {

constexpr float sprite_radius = video::sprite_size / 2.0F;
constexpr float energizer_radius = 4;

bool is_in_sight(Point sprite) {
  return style::picture.overlaps(Rect::around(sprite, sprite_radius));
}

/// The actors, and the fruit and the points that no profile names.
std::vector<Point> centres_to_spare(const View& view) {
  std::vector centres = sprite_centres(view.state);
  centres.push_back(view.centre_of(view.reading.player.position));
  for (const game::Ghost& ghost : view.reading.ghosts()) {
    if (!view.capture) { // The ghosts leave the screen as the player dies.
      centres.push_back(view.centre_of(ghost.position));
    }
  }
  std::erase_if(centres, std::not_fn(is_in_sight));
  return centres;
}

} // namespace

std::vector<Point> sprite_centres(const board::State& state) {
  std::vector<Point> centres;
  const unsigned extra = state.sprites > video::last_sprite ? 1 : 0;
  for (unsigned sprite = video::first_sprite - extra; sprite <= video::last_sprite + extra;
       ++sprite) {
    // The upright picture's lines run from right to left.
    const u8 across = state.sprite_positions[2 * sprite];
    const unsigned right =
        low_byte(video::sprite_line_on(video::visible_lines - 1, sprite, across) + 1);
    const unsigned top =
        video::line_buffer_start + video::sprite_cell(state.sprite_positions[2 * sprite + 1], 0);
    const Point centre{static_cast<float>(right) - sprite_radius,
                       static_cast<float>(top) + sprite_radius};
    // Programs hide a sprite by moving it away, or by giving it colour 0.
    const u8 colour = state.work_ram[0x3F1 + 2 * sprite] & 0x1F;
    if (colour != 0 && is_in_sight(centre)) {
      centres.push_back(centre);
    }
  }
  return centres;
}

void dim_dots(View& view) {
  if (view.options.dimming <= 0) {
    return;
  }
  const Colour shade = style::black.faded(
      static_cast<float>(std::min(view.options.dimming, full_dimming)) / full_dimming);
  const std::vector<Point> sprites = centres_to_spare(view);
  for (int row = game::Maze::first_row; row <= game::Maze::last_row; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      const game::Tile tile{column, row};
      const Rect cell = Rect::around(view.centre_of(tile), game::tile_size / 2.0F);
      if (view.maze.at(tile) == game::Cell::Dot && std::ranges::none_of(sprites, [&](Point sprite) {
            return Rect::around(sprite, sprite_radius).overlaps(cell);
          })) {
        view.box(cell, shade);
      }
    }
  }
}

void spare_actors(View& view) {
  for (const Point centre : centres_to_spare(view)) {
    view.spare({centre, sprite_radius + 0.5F});
    view.reserve(Rect::around(centre, sprite_radius));
  }
  for (int row = game::Maze::first_row; row <= game::Maze::last_row; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      if (const game::Tile tile{column, row}; view.maze.at(tile) == game::Cell::Energizer) {
        view.spare({view.centre_of(tile), energizer_radius});
        view.reserve(Rect::around(view.centre_of(tile), energizer_radius));
      }
    }
  }
}

} // namespace waka::overlay
