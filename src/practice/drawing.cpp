#include "practice/drawing.hpp"

#include "overlay/style.hpp"
#include "pilot/stick.hpp"
#include "practice/pattern/picture.hpp"
#include "practice/timing.hpp"

#include <fmt/core.h>

namespace waka::practice {
namespace {

using overlay::Point;
namespace style = overlay::style;

constexpr unsigned frames_of_route_shown = 200;

/// Returns its top.
float add_band(overlay::DisplayList& list, float height) {
  const float bottom = list.bounds.top;
  list.bounds.top -= height;
  overlay::Painter(list).box({list.bounds.left, list.bounds.top, list.bounds.right, bottom},
                             style::backdrop);
  return list.bounds.top;
}

void compare(Strip& strip, const game::Splits& splits, const Record& best) {
  constexpr std::array names{"1/4", "1/2", "3/4", "the end"};
  strip.split = "best " + clock_text(best.frames());
  for (std::size_t split = splits.size(); split-- > 0;) {
    if (splits.at(split) != 0) {
      const int gap = static_cast<int>(splits.at(split)) - static_cast<int>(best.splits.at(split));
      strip.split = fmt::format("{} at {}, {}", gap_text(gap), names.at(split), strip.split);
      strip.behind = gap > 0;
      return;
    }
  }
}

} // namespace

Strip strip_of(const session::Session& session, const Scorer& scorer, const Records& records) {
  namespace control = board::control;
  const board::Controls held = session.state().controls;
  Strip strip{
      .stick = static_cast<board::Controls>(
          (held | (held & control::stick2) / (control::up2 / control::up)) & control::stick)};
  const std::optional<game::LevelTally> tally = scorer.levels().present();
  if (!tally) {
    strip.timer = session.profile() ? "No level in play" : "No profile";
    return strip;
  }
  strip.timer = fmt::format("Level {}  {}", tally->level(), clock_text(tally->frames()));
  strip.spoilt = tally->missed().any();
  if (strip.spoilt) {
    strip.verdict = "Missed " + describe(tally->missed());
  } else if (!tally->whole()) {
    strip.verdict = "Timed from part of the way through";
  } else if (session.profile()->points) {
    strip.verdict = tally->cleared() ? "Perfect" : "Perfect so far";
  }
  if (const auto best = records.best_time(scorer.league(), tally->level());
      best && tally->whole()) {
    compare(strip, tally->splits(), *best);
  }
  return strip;
}

void draw_strip(overlay::DisplayList& list, const Strip& strip) {
  const float top = add_band(list, 24);
  overlay::Painter painter(list);
  painter.text({3, top + 7}, strip.timer, style::medium_text, style::bright);
  painter.text({199, top + 7}, strip.split, style::small_text,
               strip.behind ? style::danger : style::soft, overlay::Align::Right);
  painter.text({3, top + 17.5F}, strip.verdict, style::small_text,
               strip.spoilt ? style::notice : style::calm);
  const Point middle{212, top + 12};
  Point knob = middle;
  for (const game::Direction direction : game::tie_order) {
    const bool pushed = (strip.stick & pilot::stick_for(direction, {})) != 0;
    knob = knob + overlay::way_of(direction) * (pushed ? 5.0F : 0.0F);
  }
  painter.outline(overlay::circle(middle, 8.5F), 0.8F, style::dim);
  painter.fill(overlay::circle(knob, 3.5F), strip.stick != 0 ? style::notice : style::dim);
}

void draw_training(overlay::DisplayList& list, const Trainer& trainer) {
  const Pattern& pattern = trainer.pattern();
  const bool flipped = pattern.flipped();
  const auto last = static_cast<unsigned>(pattern.route.size() - 1);
  const unsigned now = std::clamp(trainer.frames_done(), pattern.play_begins + 1, last + 1) - 1;
  const std::optional<Slip> slip = trainer.slip();
  const std::size_t next = slip ? slip->turn : trainer.next_turn();
  const float top = add_band(list, 12);
  overlay::Painter painter(list);
  if (trainer.completed()) {
    painter.text({3, top + 6}, describe(pattern), style::small_text, style::calm);
    return;
  }

  const Point shadow = overlay::point_of(pattern.route[now].position, flipped);
  painter.outline(overlay::circle(shadow, 8.5F), 0.9F, style::bright.faded(0.8F));
  painter.spare({shadow, 8.5F});
  const auto ahead = [&](unsigned frames) { return std::min(now + frames, last); };
  painter.route(
      route_points(pattern, ahead(frames_of_route_shown / 2), ahead(frames_of_route_shown), 2.5F),
      1, style::bright.faded(0.4F));
  painter.route(route_points(pattern, now, ahead(frames_of_route_shown / 2), 2.5F), 1.4F,
                style::bright);
  painter.spare_nothing();

  if (next == pattern.turns.size()) {
    painter.text({3, top + 6}, "No more turns", style::medium_text, style::soft);
    return;
  }
  const Turn& turn = pattern.turns[next];
  const bool may_press = trainer.frames_done() >= turn.earliest;
  const game::Direction direction = as_shown(turn.direction, flipped);
  const Point corner = overlay::middle_of(turn.tile, flipped);
  const overlay::Colour cue = may_press ? style::calm : style::notice;
  const overlay::Colour colour = slip ? style::danger : cue;
  painter.arrow_head(corner + overlay::way_of(direction) * 13, overlay::way_of(direction), 8,
                     colour);
  const char* when = may_press ? "press now" : "wait";
  const char* advice = turn.needs_timing() ? "to the frame" : when;
  painter.text({3, top + 6},
               fmt::format("Turn {} of {}: {}", next + 1, pattern.turns.size(), name_of(direction)),
               style::medium_text, style::bright);
  painter.text({221, top + 6}, slip ? describe(*slip) : advice, style::medium_text, colour,
               overlay::Align::Right);
}

} // namespace waka::practice
