// When the player is caught: who did it, and the turns that brought it there.
#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

Colour catchers_colour(const View& view) {
  const auto catcher = view.capture->catcher();
  return catcher ? view.colour_of(*catcher) : style::soft;
}

game::Tile tile_of(const game::GhostEvent& turn) {
  const auto* reversal = turn.as<game::Reversal>();
  return reversal ? reversal->tile : turn.junction()->origin;
}

void draw_approach(View& view, Colour colour) {
  const game::Capture& capture = *view.capture;
  std::vector<Point> points;
  points.reserve(capture.route.size());
  for (const game::Tile tile : capture.route) {
    points.push_back(view.centre_of(tile));
  }
  points.erase(std::ranges::unique(points).begin(), points.end());
  view.route(points, 2.6F, colour.faded(0.85F));
  for (std::size_t i = 0; i < capture.turns.size(); ++i) {
    const Point at = view.centre_of(tile_of(capture.turns[i]));
    view.label({at, at + Point{-9, -9}, at + Point{9, -9}, at + Point{-9, 9}, at + Point{9, 9},
                at + Point{0, -14}, at + Point{0, 14}},
               std::to_string(i + 1), style::black, style::bright);
  }
}

} // namespace

void draw_capture(View& view) {
  if (!view.capture) {
    return;
  }
  // Where each ghost was, once the program has taken it off the screen.
  for (std::size_t ghost = 0; ghost < view.reading.ghost_count; ++ghost) {
    const Point place = view.centre_of(view.reading.ghosts()[ghost].position);
    if (view.shows(ghost) && !view.is_spared(place)) {
      view.fill(circle(place, 4), view.colour_of(ghost).faded(0.8F));
    }
  }
  const Colour colour = catchers_colour(view);
  if (const auto catcher = view.capture->catcher(); catcher && view.shows(*catcher)) {
    draw_approach(view, colour);
  }
  view.label_beside(view.centre_of(view.reading.player.position), 16, caught_words(view)->heading,
                    style::black, colour);
}

void draw_capture_card(View& view, float top) {
  const CaughtWords words = *caught_words(view);
  const bool one = view.capture->ghosts.count() <= 1;
  view.text({style::text_left, top + 15}, one ? words.heading : "Caught", style::large_text,
            catchers_colour(view));
  view.text({style::text_left, top + 29}, words.summary, style::small_text, style::soft);
  float y = top + 44;
  for (std::size_t i = 0; i < words.turns.size(); ++i, y += 22) {
    view.pill({style::text_left + 3.5F, y}, std::to_string(i + 1), style::black, style::bright);
    view.text({style::text_left + 11, y}, words.turns[i].action, style::tiny_text, style::bright);
    view.text({style::text_left + 11, y + 8.5F}, words.turns[i].cause, style::tiny_text,
              style::soft);
  }
}

} // namespace waka::overlay
