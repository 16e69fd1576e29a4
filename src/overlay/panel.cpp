// The side panel: the phases, a card for each ghost, and a key or the autopilot's state.
#include "overlay/view.hpp"

#include <fmt/core.h>

namespace waka::overlay {
namespace {

using style::text_left;
using style::text_right;

constexpr float phases_height = 62;
constexpr float capture_height = 110; ///< It takes the room of the key too.
constexpr float card_height = 56;

bool follows_scent(const View& view) {
  return std::ranges::any_of(view.notes, [](const game::GhostNotes& notes) {
    return notes.decision && game::goes_by_scent(notes.decision->reason);
  });
}

void draw_key(View& view, float top) {
  const auto caption = [&](Point sign, std::string_view text) {
    view.text({sign.x + 12, sign.y}, text, style::tiny_text, style::dim);
  };
  const bool scent = follows_scent(view);
  view.text({text_left, top + 8}, "Each row shows the ghost's latest junction", style::tiny_text,
            style::dim);
  Point sign{text_left + 7, top + 19};
  view.pill(sign, scent ? "240" : "25", style::black, style::soft);
  caption(sign, scent ? "scent at an exit" : "squared distance to target; least wins");

  sign.y += 10;
  if (scent && view.layers.has(Layer::Scent)) {
    for (const int step : {0, 1, 2}) {
      const float left = sign.x - 7 + 4.8F * static_cast<float>(step);
      view.fill(rounded_rect({left, sign.y - 2.2F, left + 4.4F, sign.y + 2.2F}, 1),
                scent_colour(low_byte(55 + 100 * step)));
    }
    caption(sign, "the player's trail, old to fresh");
  } else if (!scent && view.layers.has(Layer::Paths)) {
    view.arrow(sign - Point{6, 0}, sign + Point{6, 0}, 0.9F, style::soft);
    caption(sign, "its path, if the target stays put");
  }

  if (!view.layers.has(Layer::Junctions)) {
    return;
  }
  sign.y += 10;
  for (const Point arm : {Point{1.5F, 1.5F}, Point{1.5F, -1.5F}}) {
    view.line({sign - arm, sign + arm}, 0.8F, style::soft);
  }
  caption(sign, "no turning back");
  sign.x += 72;
  view.line({sign + Point{6, -3}, sign + Point{6, 3}}, 1, style::soft);
  caption(sign, "wall");
}

void draw_pilot_card(View& view, const pilot::Notes& pilot, float top) {
  const Colour colour = pilot.alarmed ? style::danger : style::calm;
  view.text({text_left, top + 11}, fmt::format("Autopilot: {}", pilot.name), style::medium_text,
            style::bright);
  view.text({text_right, top + 11}, pilot.state, style::small_text, colour, Align::Right);
  view.text({text_left, top + 23}, pilot.detail, style::small_text, style::soft);
  if (pilot.urgency > 0) {
    view.text({text_left, top + 35}, "urgency", style::tiny_text, style::dim);
    view.bar({text_left + 28, top + 33.5F, text_right, top + 36.5F}, pilot.urgency, colour);
  }
}

} // namespace

void draw_panel(View& view) {
  const auto rule = [&](float y) {
    view.line({{text_left, y}, {text_right, y}}, 0.5F, style::rule);
  };
  view.box(style::panel, style::backdrop);
  (view.capture ? draw_capture_card : draw_phases)(view, style::panel.top);
  float top = style::panel.top + (view.capture ? capture_height : phases_height);
  for (std::size_t ghost = 0; ghost < view.reading.ghost_count; ++ghost, top += card_height) {
    rule(top);
    draw_ghost_card(view, ghost, top);
  }
  if (view.capture) {
    return;
  }
  rule(top);
  if (view.pilot && view.layers.has(Layer::Pilot)) {
    draw_pilot_card(view, *view.pilot, top);
  } else {
    draw_key(view, top);
  }
}

} // namespace waka::overlay
