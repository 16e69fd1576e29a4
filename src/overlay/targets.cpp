// Each ghost's target, and how it came about.
#include "overlay/view.hpp"

#include <fmt/core.h>

namespace waka::overlay {
namespace {

constexpr float marker_radius = 4.6F;

/// Of a mark that has to show from behind an actor.
constexpr float wide_radius = 11.5F;

/// A mark whose centre is in here is whole, with room for a pointer beyond it.
const Rect markable = style::field.grown(-11.9F);

/// Where the line from `inside` to `point` leaves `markable`, or `point` if it does not.
Point held_in(Point inside, Point point) {
  const Point span = point - inside;
  float part = 1;
  if (span.x != 0) {
    part = std::min(part, ((span.x < 0 ? markable.left : markable.right) - inside.x) / span.x);
  }
  if (span.y != 0) {
    part = std::min(part, ((span.y < 0 ? markable.top : markable.bottom) - inside.y) / span.y);
  }
  return inside + span * std::max(part, 0.0F);
}

/// The place from which a line runs to the target.
Point source_of(const View& view, const game::Decision& decision) {
  if (!decision.aiming) {
    return view.centre_of(decision.origin);
  }
  const game::Aiming& aiming = *decision.aiming;
  return view.centre_of(aiming.aim == game::Aim::Pincer ? aiming.anchor : aiming.player);
}

Point mark_of(const View& view, const game::Decision& decision) {
  const Point target = view.centre_of(*decision.target);
  return markable.contains(target) ? target : held_in(source_of(view, decision), target);
}

/// It stops short of what is at each end.
void arrow_between(View& view, Point from, float from_gap, Point to, float to_gap, Colour colour) {
  const Point way = (to - from).unit();
  if ((to - from).length() > from_gap + to_gap) {
    view.arrow(from + way * from_gap, to - way * to_gap, 0.75F, colour);
  }
}

void draw_facing_up_bug(View& view, const game::Decision& decision, float radius) {
  const game::Aiming& aiming = *decision.aiming;
  const Point player = view.centre_of(aiming.player);
  const Point intended = view.centre_of(aiming.intended);
  const Point real = view.centre_of(aiming.ahead);
  const Point up = (intended - player).unit();
  const Point slip = (real - intended).unit();
  view.dashed_line(player + up * 7, intended - up * (radius + 1), 0.7F, style::notice);
  view.outline(ghost_shape(decision.ghost, intended, radius), 0.7F, style::notice);
  arrow_between(view, intended, radius + 2, real, radius + 2.5F, style::notice);
  if (aiming.aim == game::Aim::Ahead) {
    view.label({intended - slip * 19, intended + up * 10}, "intended", style::notice,
               style::backdrop);
    const Point middle = (intended + real) * 0.5F;
    view.label({middle + up * 11, middle + up * 19, middle - up * 10}, "facing-up bug",
               style::black, style::notice);
  }
}

void draw_pincer(View& view, const game::Decision& decision, Colour colour) {
  const Point anchor = source_of(view, decision);
  const Point mark = mark_of(view, decision);
  const Point pivot = view.centre_of(decision.aiming->ahead);
  const Point player = view.centre_of(decision.aiming->player);
  if (!decision.has_facing_up_bug()) {
    view.dashed_line(player + (pivot - player).unit() * 7, pivot, 0.7F, colour);
  }
  arrow_between(view, anchor, 2, pivot, 2, colour);
  // Where a byte has wrapped, the target is not on the line.
  if (view.centre_of(*decision.target) - pivot == pivot - anchor && markable.contains(pivot)) {
    arrow_between(view, pivot, 2, mark, marker_radius + 2, colour);
  }
  view.fill(circle(pivot, 1.7F), colour);
  view.fill(circle(anchor, 1.7F), view.colour_of(0));
}

void draw_shy_circle(View& view, const game::Decision& decision, Colour colour) {
  const Point player = view.centre_of(decision.aiming->player);
  const auto radius = static_cast<float>(view.profile.ghosts[decision.ghost].reach * 8);
  const bool inside = decision.reason == game::Reason::Shy;
  const std::vector<Point> ring = circle(player, radius);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point side = ring[(i + 1) % ring.size()] - ring[i];
    if (style::field.grown(-8).contains(ring[i])) {
      view.line({ring[i], ring[i] + side * (inside ? 0.75F : 0.45F)}, inside ? 1.0F : 0.7F,
                colour.faded(inside ? 0.95F : 0.7F));
    }
  }
}

void draw_far_pointer(View& view, const game::Decision& decision, Point mark, Colour colour) {
  const Point beyond = view.centre_of(*decision.target) - mark;
  view.arrow_head(mark + beyond.unit() * 11.5F, beyond.unit(), 3.6F, colour);
  const long tiles = std::max(std::lround(beyond.length() / game::tile_size), 1L);
  view.label_beside(mark, marker_radius + 2, fmt::format("{} farther", tiles), colour,
                    style::backdrop);
}

} // namespace

void draw_aiming(View& view) {
  for (const game::GhostNotes& notes : view.marked) {
    if (!notes.decision || !notes.decision->aiming) {
      continue;
    }
    const game::Decision& decision = *notes.decision;
    const Colour colour = view.colour_of(decision.ghost);
    const game::Aim aim = decision.aiming->aim;
    if (decision.has_facing_up_bug()) {
      draw_facing_up_bug(view, decision, aim == game::Aim::Ahead ? marker_radius - 1 : 1.6F);
    }
    if (aim == game::Aim::Ahead) {
      arrow_between(view, source_of(view, decision), 7, mark_of(view, decision), marker_radius + 2,
                    colour);
    } else if (aim == game::Aim::Pincer) {
      draw_pincer(view, decision, colour);
    } else if (aim == game::Aim::Shy) {
      draw_shy_circle(view, decision, colour);
    }
  }
}

void draw_targets(View& view) {
  for (const game::GhostNotes& notes : view.marked) {
    if (!notes.decision || !notes.decision->target) {
      continue;
    }
    const game::Decision& decision = *notes.decision;
    const Colour colour =
        view.colour_of(decision.ghost).faded(game::aims_at_target(decision.reason) ? 1 : 0.45F);
    const Point mark = mark_of(view, decision);
    view.reserve(Rect::around(mark, marker_radius));
    if ((decision.aiming && decision.target == decision.aiming->player) || view.is_spared(mark)) {
      view.outline(ghost_shape(decision.ghost, mark, wide_radius), 0.9F, colour);
    } else {
      view.marker(decision.ghost, mark, marker_radius, colour);
    }
    if (!markable.contains(view.centre_of(*decision.target))) {
      draw_far_pointer(view, decision, mark, colour);
    }
  }
}

} // namespace waka::overlay
