// What the parts of the overlay share while it is drawn.
#pragma once

#include "game/state/maze.hpp"
#include "overlay/overlay.hpp"
#include "overlay/painter.hpp"
#include "overlay/style.hpp"

namespace waka::overlay {

class View : public Subject, public Painter {
public:
  View(const Subject& subject, DisplayList& list);

  const game::Reading reading;
  const game::Maze maze;

  // These turn with the picture, when it faces the far side of a cocktail table.
  Point centre_of(game::Tile tile) const;
  Point centre_of(game::Pixel actor) const;
  Point way_of(game::Direction direction) const;

  Colour colour_of(std::size_t ghost) const { return {profile.ghosts[ghost].colour}; }

  /// In frames.
  float age_of(const game::GhostEvent& event) const;

  /// 1 as a ghost turns round, falling to 0 within a second.
  float reversal_glow(std::size_t ghost) const;

  /// Keeps labels off this place.
  void reserve(Rect place) { taken_.push_back(place); }

  /// Whether it is within the field, and clear of the actors, marks and labels so far.
  bool is_free(Rect place) const;

  /// A pill at the first of `places` that is free, or else at the last.
  void label(std::initializer_list<Point> places, std::string_view text, Colour ink, Colour paper);

  /// The same, on some side of a thing that is `radius` across.
  void label_beside(Point thing, float radius, std::string_view text, Colour ink, Colour paper);

private:
  Point oriented(Point point) const;

  std::vector<Rect> taken_;
};

// The parts, from the bottom up.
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

Colour scent_colour(u8 scent);

/// What stands for an exit of a junction: its squared distance or scent, or nothing.
std::string measure_of(const game::GhostEvent& junction, game::Direction direction);

} // namespace waka::overlay
