// What is drawn where a ghost has turned: its latest junction, and reversals.
#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

using game::Verdict;

/// A junction fades to this strength as the ghost leaves it behind.
constexpr float old_strength = 0.7F;
constexpr float fresh_frames = 40;

void draw_barred_exit(View& view, Point origin, Point way, Verdict verdict, float strength) {
  const Point across = way.turned();
  if (verdict == Verdict::Wall) {
    const Point edge = origin + way * 7.5F;
    view.line({edge - across * 3.2F, edge + across * 3.2F}, 1, style::soft.faded(0.75F * strength));
    return;
  }
  const Point centre = origin + way * 9;
  const Colour colour =
      (verdict == Verdict::NoUpTurn ? style::danger : style::soft).faded(strength);
  for (const Point arm : {way + across, way - across}) {
    view.line({centre - arm * 1.5F, centre + arm * 1.5F}, 0.8F, colour);
  }
  if (verdict == Verdict::NoUpTurn && way == view.way_of(game::Direction::Up)) {
    view.label({origin + way * 16, origin + way * 24},
               view.flipped() ? "no downward turn" : "no upward turn", colour, style::backdrop);
  }
}

void draw_open_exit(View& view, const game::GhostEvent& event, game::Direction direction,
                    float strength) {
  const game::Junction& junction = *event.junction();
  const bool chosen = direction == junction.chosen;
  const Colour colour = view.colour_of(*event.ghost()).darkened(strength);
  const Point origin = view.centre_of(junction.origin);
  const Point way = view.way_of(direction);
  if (chosen) {
    view.arrow(origin, origin + way * 8, 1.1F, colour);
  } else {
    view.line({origin, origin + way * 8}, 0.6F, colour.faded(0.8F));
  }
  const std::string text = measure_of(event, direction);
  if (text.empty()) {
    return;
  }

  const Rect size = pill_rect({}, text);
  const Point place = origin + way * (8.3F + (way.x == 0 ? size.bottom : size.right));
  const Point aside = way.turned() * (6 + (way.x == 0 ? size.right : size.bottom));
  if (chosen) {
    // Beside the corridor, down which the ghost is about to come.
    const Point on = way * 9;
    view.label({place - aside, place + aside, place, place - aside * 1.4F, place + aside * 1.4F,
                place - aside + on, place + aside + on},
               text, style::black, colour);
  } else {
    view.label({place, place - aside, place + aside}, text, view.colour_of(*event.ghost()),
               style::backdrop);
  }
}

/// Ghosts often come through a junction one after another. The panel still shows each one's.
bool is_under_a_newer(const game::GhostEvent& event, const game::Notes& all) {
  return std::ranges::any_of(all, [&](const game::GhostNotes& notes) {
    const std::optional<game::GhostEvent>& other = notes.junction;
    return other && std::pair{other->time, other->ghost()} > std::pair{event.time, event.ghost()} &&
           game::squared_distance(other->junction()->origin, event.junction()->origin) < 9;
  });
}

} // namespace

void draw_junctions(View& view) {
  for (const game::GhostNotes& notes : view.marked) {
    if (!notes.junction || is_under_a_newer(*notes.junction, view.marked)) {
      continue;
    }
    const game::GhostEvent& event = *notes.junction;
    const game::Junction& junction = *event.junction();
    const float strength = std::clamp(2 - view.age_of(event) / fresh_frames, old_strength, 1.0F);
    const Point origin = view.centre_of(junction.origin);
    draw_open_exit(view, event, junction.chosen,
                   strength); // Its label has the first pick of places.
    for (const game::Direction direction : game::tie_order) {
      if (direction == junction.chosen) {
        continue;
      }
      if (const game::Exit& exit = junction.exit(direction); exit.open()) {
        draw_open_exit(view, event, direction, strength);
      } else {
        draw_barred_exit(view, origin, view.way_of(direction), exit.verdict, strength);
      }
    }
    view.fill(circle(origin, 1.5F), view.colour_of(*event.ghost()).darkened(strength));
  }
}

void draw_reversals(View& view) {
  for (std::size_t ghost = 0; ghost < view.reading.ghost_count; ++ghost) {
    const float glow = view.reversal_glow(ghost);
    if (glow == 0 || !view.shows(ghost)) {
      continue;
    }
    const Point place = view.centre_of(view.reading.ghosts()[ghost].position);
    const Colour colour = style::bright.faded(std::min(glow * 4, 1.0F));
    view.outline(circle(place, 11 + 7 * std::pow(glow, 6.0F)), 0.8F, colour);
    view.label_beside(place, 11, "reversed", style::black.faded(colour.alpha), colour);
  }
}

} // namespace waka::overlay
