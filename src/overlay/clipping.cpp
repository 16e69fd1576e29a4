#include "overlay/clipping.hpp"

#include <algorithm>

namespace waka::overlay {
namespace {

/// A piece shorter than this would be a speck.
constexpr float shortest_piece = 0.3F;

/// Distances along a line.
struct Stretch {
  float from;
  float to;
};

float dot_product(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

/// The stretches of the line from `start` to `end` that come within `margin` of a disc, in order.
std::vector<Stretch> hidden_stretches(std::span<const Disc> discs, Point start, Point end,
                                      float margin) {
  const float length = (end - start).length();
  const Point way = (end - start).unit();
  std::vector<Stretch> hidden;
  for (const Disc& disc : discs) {
    const float along = dot_product(disc.centre - start, way);
    const float aside = std::abs(dot_product(disc.centre - start, way.turned()));
    if (const float radius = disc.radius + margin; aside < radius && length > 0) {
      const float half = std::sqrt(radius * radius - aside * aside);
      if (along + half > 0 && along - half < length) {
        hidden.push_back({along - half, along + half});
      }
    }
  }
  std::ranges::sort(hidden, {}, &Stretch::from);
  return hidden;
}

} // namespace

std::vector<Stroke> clear_of(std::span<const Disc> discs, Stroke stroke) {
  const Stroke blank{{}, false, stroke.width, stroke.colour};
  std::vector pieces{blank};
  const std::size_t count = stroke.points.size();
  for (std::size_t i = 0; i + (stroke.closed ? 0 : 1) < count; ++i) {
    const Point start = stroke.points[i];
    const Point end = stroke.points[(i + 1) % count];
    const Point way = (end - start).unit();
    float done = 0;
    const auto show_until = [&](float distance) {
      std::vector<Point>& points = pieces.back().points;
      if (distance - done > shortest_piece) {
        if (points.empty()) {
          points.push_back(start + way * done);
        }
        points.push_back(start + way * distance);
      }
    };
    for (const Stretch hidden : hidden_stretches(discs, start, end, stroke.width / 2)) {
      show_until(hidden.from);
      pieces.push_back(blank);
      done = std::max(done, hidden.to);
    }
    show_until((end - start).length());
  }
  if (pieces.size() == 1) {
    return {std::move(stroke)};
  }
  std::erase(pieces, blank);
  return pieces;
}

bool touches(std::span<const Disc> discs, std::span<const Point> polygon) {
  return std::ranges::any_of(discs, [&](const Disc& disc) {
    bool encloses = true;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point start = polygon[i];
      const Point end = polygon[(i + 1) % polygon.size()];
      if (!hidden_stretches({&disc, 1}, start, end, 0).empty()) {
        return true;
      }
      encloses = encloses && dot_product(disc.centre - start, (end - start).turned()) > 0;
    }
    return encloses;
  });
}

} // namespace waka::overlay
