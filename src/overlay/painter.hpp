// The shapes that the overlay is made of.
#pragma once

#include "game/state/geometry.hpp"
#include "overlay/clipping.hpp"

#include <span>
#include <string_view>

namespace waka::overlay {

enum class Align : u8 { Left, Centre, Right };

/// Where an actor is drawn. A cocktail table flips the picture for the player on its far side.
Point point_of(game::Pixel actor, bool flipped);
Point middle_of(game::Tile tile, bool flipped);

/// A unit vector.
Point way_of(game::Direction direction);

std::vector<Point> circle(Point centre, float radius);
std::vector<Point> rounded_rect(Rect rect, float radius);

/// Each ghost's own: a circle, a diamond, a square and a triangle.
std::vector<Point> ghost_shape(std::size_t ghost, Point centre, float radius);

/// The rectangle that `Painter::pill` fills.
Rect pill_rect(Point centre, std::string_view text);

class Painter {
public:
  explicit Painter(DisplayList& list) : list_(&list) {}

  /// From now on lines stop short of this, and fills that would touch it are left out.
  void spare(Disc disc) { spared_.push_back(disc); }
  void spare_nothing() { spared_.clear(); }

  /// Whether it would be hidden.
  bool is_spared(Point point) const;

  void box(Rect rect, Colour colour);
  void fill(std::vector<Point> points, Colour colour);
  void outline(std::vector<Point> points, float width, Colour colour);
  void line(std::vector<Point> points, float width, Colour colour);
  /// A line along corridors, which is cut where it goes through the tunnel.
  void route(std::span<const Point> points, float width, Colour colour);
  void dashed_line(Point from, Point to, float width, Colour colour);

  /// `way` is a unit vector.
  void arrow_head(Point tip, Point way, float size, Colour colour);
  void arrow(Point from, Point to, float width, Colour colour);

  /// `at` is halfway up the text. Returns its width.
  float text(Point at, std::string_view text, float height, Colour colour,
             Align align = Align::Left);

  /// Tiny text on a patch of colour.
  void pill(Point centre, std::string_view text, Colour ink, Colour paper);

  /// `part` is from 0 to 1.
  void bar(Rect rect, float part, Colour colour);

  /// A ghost's shape, as its target is marked.
  void marker(std::size_t ghost, Point centre, float radius, Colour colour);

private:
  void add(Stroke stroke);

  DisplayList* list_;
  std::vector<Disc> spared_;
};

} // namespace waka::overlay
