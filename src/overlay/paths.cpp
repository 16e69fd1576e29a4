// What is drawn along the corridors: the ghosts' paths, the scent and the autopilot's rays.
#include "game/state/route.hpp"
#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

/// So many tiles of a path are drawn at full strength.
constexpr std::size_t near_tiles = 14;

void draw_path(View& view, std::size_t index, game::Tile target) {
  const game::Ghost& ghost = view.reading.ghosts()[index];
  // Each ghost has a lane, so that paths lie side by side and leave the dots clear.
  const float shift = std::array{-1.9F, 1.9F, -3.3F, 3.3F}[index];
  std::vector<Point> points;
  for (const game::Tile tile : game::greedy_route(view.maze, ghost, target)) {
    points.push_back(view.centre_of(tile) + Point{shift, shift});
  }
  if (points.size() < 2) {
    return;
  }
  const Colour colour = view.colour_of(index);
  const std::size_t near = std::min(points.size(), near_tiles);
  const Colour far = colour.faded(0.5F);
  view.route(std::span(points).first(near), 1.1F, colour.faded(0.95F));
  view.route(std::span(points).subspan(near - 1), 0.8F, far);
  const Point way = (points.back() - points[points.size() - 2]).unit();
  view.arrow_head(points.back() + way * 2.6F, way, 2.6F, near == points.size() ? colour : far);
}

Colour ray_colour(pilot::Notes::Segment::Kind kind) {
  switch (kind) {
  case pilot::Notes::Segment::Kind::Threat: return style::danger.faded(0.55F);
  case pilot::Notes::Segment::Kind::Prey: return style::fright.faded(0.55F);
  default: return style::calm.faded(0.25F);
  }
}

} // namespace

void draw_paths(View& view) {
  for (const game::GhostNotes& notes : view.marked) {
    const std::optional<game::Decision>& decision = notes.decision;
    // The path is the greedy rule's, so there is none for a ghost that was seen to break that rule.
    const auto* choice = notes.junction ? notes.junction->as<game::Decision>() : nullptr;
    const bool strayed = choice != nullptr && game::aims_at_target(choice->reason) &&
                         choice->has_verdict(game::Verdict::Passed);
    if (decision && game::aims_at_target(decision->reason) && !strayed &&
        !(view.capture && view.capture->ghosts[decision->ghost])) {
      draw_path(view, decision->ghost, *decision->target);
    }
  }
}

void draw_scent(View& view) {
  for (int row = 0; row < game::screen_rows; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      const game::Tile tile{column, row};
      const u8 scent = view.maze.scent_at(tile);
      const Rect cell = Rect::around(view.centre_of(tile), 3.7F);
      if (scent != 0 && view.is_free(cell.grown(-1.5F))) {
        view.fill(rounded_rect(cell, 1.2F), scent_colour(scent));
      }
    }
  }
}

Colour scent_colour(u8 scent) {
  const u32 heat = scent * scent / 255U;
  const u32 rgb =
      (150 + scent * 105U / 255) << 16 | (30 + heat * 190 / 255) << 8 | (110 - heat / 6);
  return {rgb, 0.25F + static_cast<float>(scent) / 480};
}

void draw_rays(View& view) {
  if (!view.pilot) {
    return;
  }
  for (const pilot::Notes::Segment& ray : view.pilot->rays) {
    view.line({view.centre_of(ray.from), view.centre_of(ray.to)}, 3.5F, ray_colour(ray.kind));
  }
  if (view.pilot->goal) {
    const Point goal = view.centre_of(*view.pilot->goal);
    view.outline(rounded_rect(Rect::around(goal, 3.2F), 1.2F), 0.8F, style::calm);
  }
}

} // namespace waka::overlay
