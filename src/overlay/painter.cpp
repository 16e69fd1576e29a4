#include "overlay/painter.hpp"

#include "overlay/coverage.hpp"
#include "overlay/style.hpp"

#include <algorithm>
#include <numbers>

namespace waka::overlay {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// `turns` are clockwise from the right.
Point on_circle(Point centre, float radius, float turns) {
  return centre + Point{std::cos(turns * full_turn), std::sin(turns * full_turn)} * radius;
}

std::vector<Point> regular_polygon(Point centre, float radius, int sides, float first_turn) {
  std::vector<Point> points(sides);
  for (int i = 0; i < sides; ++i) {
    points[i] =
        on_circle(centre, radius, first_turn + static_cast<float>(i) / static_cast<float>(sides));
  }
  return points;
}

/// The same line, with a curve at each corner and no points between corners.
std::vector<Point> with_curves(const std::vector<Point>& line) {
  std::vector curved{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Point in = line[i] - line[i - 1];
    const Point out = line[i + 1] - line[i];
    if ((in.unit() - out.unit()).length() < 0.1F) {
      continue;
    }
    const float radius = std::min({3.0F, in.length() / 2, out.length() / 2});
    for (const float part : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
      curved.push_back(line[i] - in.unit() * (radius * (1 - part) * (1 - part)) +
                       out.unit() * (radius * part * part));
    }
  }
  curved.push_back(line.back());
  return curved;
}

} // namespace

Point point_of(game::Pixel actor, bool flipped) {
  const Point point{static_cast<float>(actor.x + 1), static_cast<float>(actor.y)};
  return flipped ? style::picture.centre() * 2 - point : point;
}

Point middle_of(game::Tile tile, bool flipped) {
  return point_of({tile.column * game::tile_size + 3, tile.row * game::tile_size + 4}, flipped);
}

Point way_of(game::Direction direction) {
  const game::Tile step = game::ahead({}, direction);
  return {static_cast<float>(step.column), static_cast<float>(step.row)};
}

std::vector<Point> circle(Point centre, float radius) {
  return regular_polygon(centre, radius, radius < 3 ? 16 : 36, 0);
}

std::vector<Point> rounded_rect(Rect rect, float radius) {
  const Rect inner = rect.grown(-std::min({radius, rect.width() / 2.1F, rect.height() / 2.1F}));
  std::vector<Point> points;
  float turn = 0;
  for (const Point corner : {Point{inner.right, inner.bottom}, Point{inner.left, inner.bottom},
                             Point{inner.left, inner.top}, Point{inner.right, inner.top}}) {
    for (const float part : {0.0F, 0.05F, 0.1F, 0.15F, 0.2F, 0.25F}) {
      points.push_back(on_circle(corner, inner.left - rect.left, turn + part));
    }
    turn += 0.25F;
  }
  return points;
}

std::vector<Point> ghost_shape(std::size_t ghost, Point centre, float radius) {
  switch (ghost) {
  case 0: return circle(centre, radius);
  case 1: return regular_polygon(centre, radius * 1.2F, 4, 0);
  case 2: return regular_polygon(centre, radius * 1.25F, 4, 0.125F);
  default: return regular_polygon(centre, radius * 1.3F, 3, 0.75F);
  }
}

Rect pill_rect(Point centre, std::string_view text) {
  const float half = text_width(text, style::tiny_text) / 2 + 1.8F;
  return {centre.x - half, centre.y - 3.6F, centre.x + half, centre.y + 3.6F};
}

bool Painter::is_spared(Point point) const {
  return std::ranges::any_of(
      spared_, [&](const Disc& disc) { return (point - disc.centre).length() < disc.radius; });
}

void Painter::add(Stroke stroke) {
  for (Stroke& piece : clear_of(spared_, std::move(stroke))) {
    list_->items.emplace_back(std::move(piece));
  }
}

void Painter::box(Rect rect, Colour colour) {
  list_->items.emplace_back(Box{rect, colour});
}

void Painter::fill(std::vector<Point> points, Colour colour) {
  if (!touches(spared_, points)) {
    list_->items.emplace_back(Fill{std::move(points), colour});
  }
}

void Painter::outline(std::vector<Point> points, float width, Colour colour) {
  add({std::move(points), true, width, colour});
}

void Painter::line(std::vector<Point> points, float width, Colour colour) {
  points.erase(std::ranges::unique(points).begin(), points.end());
  if (points.size() > 1) {
    add({std::move(points), false, width, colour});
  }
}

void Painter::route(std::span<const Point> points, float width, Colour colour) {
  constexpr float half_the_world = 16 * game::tile_size;
  std::vector<Point> piece;
  for (std::size_t i = 0; i < points.size(); ++i) {
    piece.push_back(points[i]);
    if (i + 1 == points.size() || (points[i + 1] - points[i]).length() > half_the_world) {
      line(with_curves(piece), width, colour);
      piece.clear();
    }
  }
}

void Painter::dashed_line(Point from, Point to, float width, Colour colour) {
  const int dashes = std::max(static_cast<int>((to - from).length() / 3.5F), 1);
  const Point period = (to - from) * (1 / (static_cast<float>(dashes) - 0.45F));
  for (int dash = 0; dash < dashes; ++dash, from = from + period) {
    line({from, from + period * 0.55F}, width, colour);
  }
}

void Painter::arrow_head(Point tip, Point way, float size, Colour colour) {
  const Point base = tip - way * size;
  const Point side = way.turned() * (size * 0.55F);
  fill({tip, base + side, base - side}, colour);
}

void Painter::arrow(Point from, Point to, float width, Colour colour) {
  const Point way = (to - from).unit();
  const float head = 1.2F + 2.2F * width;
  if ((to - from).length() > head) {
    line({from, to - way * (head - 0.2F)}, width, colour);
    arrow_head(to, way, head, colour);
  }
}

float Painter::text(Point at, std::string_view text, float height, Colour colour, Align align) {
  const float width = text_width(text, height);
  const float before = width * static_cast<float>(align) / 2;
  list_->items.emplace_back(
      Text{{at.x - before, at.y - height / 2}, height, std::string(text), colour});
  return width;
}

void Painter::pill(Point centre, std::string_view text, Colour ink, Colour paper) {
  fill(rounded_rect(pill_rect(centre, text), 2.2F), paper);
  this->text(centre, text, style::tiny_text, ink, Align::Centre);
}

void Painter::bar(Rect rect, float part, Colour colour) {
  fill(rounded_rect(rect, 1), style::rule);
  rect.right = rect.left + rect.width() * std::min(part, 1.0F);
  if (rect.width() > 0.5F) {
    fill(rounded_rect(rect, 1), colour);
  }
}

void Painter::marker(std::size_t ghost, Point centre, float radius, Colour colour) {
  const std::vector<Point> shape = ghost_shape(ghost, centre, radius);
  const float width = std::min(radius * 0.32F, 1.4F);
  outline(shape, width + 1.2F, style::black.faded(0.6F * colour.alpha));
  fill(shape, colour.faded(0.28F));
  outline(shape, width, colour);
}

} // namespace waka::overlay
