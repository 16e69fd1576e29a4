#include "practice/pattern/picture.hpp"

#include "overlay/render.hpp"
#include "overlay/style.hpp"

#include <fmt/core.h>

namespace waka::practice {
namespace {

using overlay::middle_of;
using overlay::Point;
using overlay::way_of;
namespace style = overlay::style;

constexpr std::size_t turns_to_a_part = 20;
constexpr std::size_t parts_to_a_row = 4;
constexpr overlay::Rect part_bounds{-4, -16, 228, 288};

/// On the outside of each corner if there is room.
void number_turns(overlay::Painter& painter, const Pattern& pattern, std::size_t first,
                  std::size_t end) {
  std::vector<overlay::Rect> taken;
  for (std::size_t index = first; index < end; ++index) {
    const Turn& turn = pattern.turns[index];
    const std::string number = std::to_string(index + 1);
    const float sign = pattern.flipped() ? -1 : 1;
    const Point onwards = way_of(pattern.route[turn.taken - 1].direction) * (7 * sign);
    const Point outwards = way_of(turn.direction) * (-7 * sign);
    const Point corner = middle_of(turn.tile, pattern.flipped());
    const std::array places{corner + onwards + outwards, corner + onwards - outwards,
                            corner - onwards + outwards, corner - onwards - outwards, corner};
    const auto* place = std::find_if(places.data(), &places.back(), [&](Point centre) {
      const overlay::Rect rect = overlay::pill_rect(centre, number);
      return rect.left > part_bounds.left && rect.right < part_bounds.right &&
             std::ranges::none_of(taken, [&](const auto& other) { return other.overlaps(rect); });
    });
    taken.push_back(overlay::pill_rect(*place, number));
    painter.pill(*place, number, style::black, turn.needs_timing() ? style::danger : style::bright);
  }
}

base::Image picture_of_part(const Pattern& pattern, history::Timeline& timeline, std::size_t first,
                            std::size_t end) {
  const unsigned from = first == 0 ? pattern.play_begins : pattern.turns[first - 1].taken;
  const auto to = static_cast<unsigned>(end == pattern.turns.size() ? pattern.route.size() - 1
                                                                    : pattern.turns[end].taken - 1);
  overlay::DisplayList list{part_bounds, {}};
  overlay::Painter painter(list);
  painter.box(style::picture, style::black.faded(0.45F));
  painter.text({0, -8},
               first == 0 ? describe(pattern) : fmt::format("Turns {} to {}", first + 1, end),
               style::medium_text, style::bright);
  const std::vector<Point> points = route_points(pattern, from, to, 1.6F);
  painter.route(points, 1.5F, style::notice);
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point leg = points[index] - points[index - 1];
    if (leg.length() > 12 && leg.length() < style::picture.width()) {
      painter.arrow_head(points[index] - leg * 0.5F + leg.unit() * 2, leg.unit(), 4.5F,
                         style::notice);
    }
  }
  painter.fill(overlay::circle(points.front(), 3), style::calm);
  number_turns(painter, pattern, first, end);
  timeline.seek(pattern.time_of(from + 1));
  return overlay::render(list, base::upright_image(timeline.portrait()), overlay::default_scale);
}

} // namespace

std::vector<Point> route_points(const Pattern& pattern, unsigned first, unsigned last, float lane) {
  const bool flipped = pattern.flipped();
  const auto beside = [&](unsigned frame) {
    return way_of(as_shown(pattern.route[frame].direction, flipped)).turned() * lane;
  };
  const auto at = [&](unsigned frame) {
    return middle_of(pattern.route[frame].tile, flipped) + beside(frame);
  };
  std::vector points{at(first)};
  for (unsigned frame = first + 1; frame <= last; ++frame) {
    const game::Actor& before = pattern.route[frame - 1];
    const game::Actor& now = pattern.route[frame];
    if (squared_distance(before.tile, now.tile) > 2 ||
        now.direction == opposite(before.direction)) {
      points.insert(points.end(), {at(frame - 1), at(frame)});
    } else if (now.direction != before.direction) {
      points.push_back(at(frame) + beside(frame - 1));
    } else if (now.tile != before.tile && now.tile.column == game::screen_columns / 2) {
      points.push_back(at(frame)); // No leg may be long enough to pass for the way round the back.
    }
  }
  points.push_back(at(last));
  points.erase(std::ranges::unique(points).begin(), points.end());
  return points;
}

base::Image picture_of(const Pattern& pattern) {
  history::Timeline timeline = pattern.played();
  const std::size_t turns = pattern.turns.size();
  const std::size_t parts =
      std::max<std::size_t>((turns + turns_to_a_part - 1) / turns_to_a_part, 1);
  const std::size_t rows = (parts + parts_to_a_row - 1) / parts_to_a_row;
  const std::size_t columns = (parts + rows - 1) / rows;
  base::Image whole;
  for (std::size_t index = 0; index < parts; ++index) {
    const base::Image part =
        picture_of_part(pattern, timeline, turns * index / parts, turns * (index + 1) / parts);
    whole.width = static_cast<unsigned>(columns * part.width);
    whole.height = static_cast<unsigned>(rows * part.height);
    whole.pixels.resize(std::size_t{whole.width} * whole.height);
    for (std::size_t line = 0; line < part.height; ++line) {
      const std::size_t to =
          (index / columns * part.height + line) * whole.width + index % columns * part.width;
      std::ranges::copy(std::span(part.pixels).subspan(line * part.width, part.width),
                        &whole.pixels[to]);
    }
  }
  return whole;
}

} // namespace waka::practice
