// What the parts of the overlay share while it is drawn.
#pragma once

#include "game/state/maze.hpp"
#include "overlay/overlay.hpp"
#include "overlay/painter.hpp"
#include "overlay/style.hpp"
#include "overlay/words.hpp"

namespace waka::overlay {

class View : public Subject, public Painter {
public:
  View(const Subject& subject, DisplayList& list);

  const game::Reading reading;
  const game::Maze maze;
  game::Notes marked; ///< The notes of the ghosts that it `shows`.

  // These turn with the picture, when it faces the far side of a cocktail table.
  Point centre_of(game::Tile tile) const;
  Point centre_of(game::Pixel actor) const;
  Point way_of(game::Direction direction) const;

  Colour colour_of(std::size_t ghost) const { return {profile.ghosts[ghost].colour}; }

  /// Whether there is a scene to draw.
  bool in_play() const { return capture != nullptr || reading.in_play(); }

  /// Whether its marks are wanted.
  bool shows(std::size_t ghost) const { return !options.ghost || options.ghost == ghost; }

  /// Keeps labels off this place.
  void reserve(Rect place) { taken_.push_back(place); }

  /// Whether it is within the field, and clear of the actors, marks and labels so far.
  bool is_free(Rect place) const;

  /// A pill at the first of `places` that is free, if any is.
  void label(std::initializer_list<Point> places, std::string_view text, Colour ink, Colour paper);

  /// The same, on some side of a thing that is `radius` across.
  void label_beside(Point thing, float radius, std::string_view text, Colour ink, Colour paper);

  /// Labels go on top of all else.
  void draw_labels();

private:
  struct Label {
    Point centre;
    std::string text;
    Colour ink;
    Colour paper;
  };

  std::vector<Rect> taken_;
  std::vector<Label> labels_;
};

// The parts, from the bottom up.
void dim_dots(View& view);
void spare_actors(View& view);
void draw_capture(View& view);
void draw_scent(View& view);
void draw_paths(View& view);
void draw_rays(View& view);
void draw_aiming(View& view);
void draw_targets(View& view);
void draw_junctions(View& view);
void draw_reversals(View& view);
void draw_panel(View& view);
void draw_phases(View& view, float top);
void draw_ghost_card(View& view, std::size_t ghost, float top);
void draw_capture_card(View& view, float top);

/// Of those that the video circuit has on the screen.
std::vector<Point> sprite_centres(const board::State& state);

Colour scent_colour(u8 scent);

} // namespace waka::overlay
