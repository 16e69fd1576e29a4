// One ghost's part of the panel: what it is after, and why it last turned as it did.
#include "overlay/view.hpp"

namespace waka::overlay {
namespace {

using style::text_left;
using style::text_right;

void draw_remark(View& view, Point at, const Remark& remark, float height,
                 Align align = Align::Left) {
  if (!remark.text.empty()) {
    view.text(at, remark.text, height, remark.colour, align);
  }
}

void draw_exit_row(View& view, const GhostWords& words, float y) {
  const float pitch = (text_right + 1.5F - text_left) / 4;
  float left = text_left;
  for (const ExitWords& exit : words.exits) {
    const bool open = game::Exit{exit.verdict}.open();
    const bool chosen = exit.verdict == game::Verdict::Chosen;
    Colour ink = open ? style::bright : style::dim;
    ink = exit.verdict == game::Verdict::NoUpTurn ? style::danger : ink;
    ink = chosen ? style::black : ink;
    view.fill(rounded_rect({left, y - 4.8F, left + pitch - 1.5F, y + 4.8F}, 2),
              chosen ? words.name.colour : style::rule.faded(open ? 1 : 0.4F));
    const game::Tile step = game::ahead({}, exit.direction);
    const Point arm = Point{static_cast<float>(step.column), static_cast<float>(step.row)} * 2.5F;
    view.arrow(Point{left + 4.6F, y} - arm, Point{left + 4.6F, y} + arm, 0.7F, ink);
    view.text({left + 18.5F, y}, exit.text, style::tiny_text, ink, Align::Centre);
    left += pitch;
  }
}

void draw_counters(View& view, const GhostWords& words, float y) {
  Colour colour = words.name.colour;
  for (const CounterWords& counter : words.counters) {
    view.text({text_left, y}, counter.name, style::tiny_text, style::dim);
    view.bar({text_left + 38, y - 1.5F, text_right - 30, y + 1.5F}, counter.part, colour);
    view.text({text_right, y}, counter.reading, style::tiny_text, style::soft, Align::Right);
    colour = style::dim;
    y += 11;
  }
}

} // namespace

void draw_ghost_card(View& view, std::size_t ghost, float top) {
  const GhostWords words = ghost_words(view, ghost);
  view.marker(ghost, {text_left + 4, top + 10.5F}, 3.2F, words.name.colour);
  draw_remark(view, {text_left + 12, top + 10.5F}, words.name, style::medium_text);
  draw_remark(view, {text_right, top + 11}, words.state, style::small_text, Align::Right);
  draw_remark(view, {text_left, top + 22}, words.aim, style::small_text);
  draw_counters(view, words, top + 34);
  draw_exit_row(view, words, top + 34.5F);
  draw_remark(view, {text_left, top + 47}, words.footnote, style::tiny_text);
}

} // namespace waka::overlay
