// The head of the panel: the mode, the time left, and the strip of phases.
#include "overlay/view.hpp"

#include <fmt/core.h>

namespace waka::overlay {
namespace {

using style::text_left;
using style::text_right;

/// A phase may last one frame, or seventeen minutes. The strip shows it within these bounds.
constexpr unsigned shortest_shown = 80;
constexpr unsigned longest_shown = 1200;
constexpr unsigned endless_shown = 800;

struct Phase {
  unsigned start;
  std::optional<unsigned> length; ///< The last has none.
  bool chasing;

  float shown() const {
    return static_cast<float>(length ? std::clamp(*length, shortest_shown, longest_shown)
                                     : endless_shown);
  }
};

std::vector<Phase> read_phases(const View& view) {
  const game::Profile::Phases& table = view.profile.phases;
  std::vector<Phase> phases;
  const auto chasing = [&](std::size_t index) {
    return !table.index ||
           std::min<std::size_t>(index, table.last_index.value_or(table.count)) % 2 == 1;
  };
  unsigned start = 0;
  for (std::size_t i = 0; i + 1 < table.count; ++i) {
    const unsigned end = std::max<unsigned>((table.ends + 2 * i).word(view.state), start + 1);
    phases.push_back({start, end - start, chasing(i)});
    start = end;
  }
  phases.push_back({start, std::nullopt, chasing(phases.size())});
  return phases;
}

/// Once the index has stopped, only the timer tells the phases apart.
std::size_t current_phase(const View& view, std::span<const Phase> phases) {
  std::size_t current = std::min<std::size_t>(view.reading.phase, phases.size() - 1);
  while (view.reading.phase == view.profile.phases.last_index && current + 1 < phases.size() &&
         view.reading.phase_timer >= phases[current + 1].start) {
    ++current;
  }
  return current;
}

Colour phase_colour(bool chasing) {
  return chasing ? style::danger : style::calm;
}

std::string_view phase_name(bool chasing) {
  return chasing ? "chase" : "scatter";
}

std::string time_left(unsigned frames) {
  return fmt::format("{:.1f} s left", frames / board::frames_per_second);
}

/// Returns the x of the present.
float draw_strip(View& view, std::span<const Phase> phases, std::size_t current, float top) {
  float total = 0;
  for (const Phase& phase : phases) {
    total += phase.shown();
  }
  const float strength = view.reading.ghost_mode == game::GhostMode::Frightened ? 0.45F : 1;
  float left = text_left;
  float present = text_left;
  for (std::size_t i = 0; i < phases.size(); ++i) {
    const float width = phases[i].shown() / total * (text_right + 1 - text_left);
    const Rect cell{left, top, left + std::max(width - 1, 0.5F), top + 6};
    const Colour colour = phase_colour(phases[i].chasing).faded(strength);
    view.fill(rounded_rect(cell, 1.2F), colour.faded(i == current ? 1 : 0.3F));
    if (i == current) {
      const auto elapsed =
          static_cast<float>(view.reading.phase_timer) - static_cast<float>(phases[i].start);
      const float part = phases[i].length ? elapsed / static_cast<float>(*phases[i].length) : 0.5F;
      present = left + cell.width() * std::clamp(part, 0.0F, 1.0F);
    }
    left += width;
  }
  return present;
}

void draw_heading(View& view, float y, std::string_view mode, Colour colour,
                  std::string_view time) {
  view.text({text_left, y}, mode, style::large_text, colour);
  view.text({text_right, y + 1.3F}, time, style::medium_text, style::bright, Align::Right);
}

void draw_fright(View& view, float top, Point present, const Phase& phase) {
  const game::Profile::Fright& fright = view.profile.fright;
  const unsigned left = view.reading.fright_left;
  draw_heading(view, top + 15, "Frightened", style::fright, fright.timer ? time_left(left) : "");
  if (const unsigned whole = fright.duration.word(view.state) / fright.ticks_per_frame; whole > 0) {
    view.bar({text_left, top + 24, text_right, top + 26},
             static_cast<float>(left) / static_cast<float>(whole), style::fright);
  }
  view.fill(circle(present, 5.2F), style::fright);
  for (const float side : {-1.4F, 1.4F}) {
    view.line({present + Point{side, -2.4F}, present + Point{side, 2.4F}}, 1.5F, style::backdrop);
  }
  view.text(
      {text_left, top + 50},
      fmt::format(fmt::runtime(phase.length ? "The {} timer is paused" : "Then the {} goes on"),
                  phase_name(phase.chasing)),
      style::small_text, style::fright);
}

std::string_view idle_heading(game::Stage stage) {
  switch (stage) {
  case game::Stage::Ready: return "Get ready";
  case game::Stage::Dying: return "Caught";
  case game::Stage::Cleared: return "Cleared";
  case game::Stage::GameOver: return "Game over";
  default: return "Waiting";
  }
}

} // namespace

void draw_phases(View& view, float top) {
  const game::Reading& game = view.reading;
  if (!game.in_play()) {
    draw_heading(view, top + 15, idle_heading(game.stage), style::soft, "");
    return;
  }
  const std::vector<Phase> phases = read_phases(view);
  const std::size_t current = current_phase(view, phases);
  const Phase& phase = phases[current];
  const unsigned end = phase.start + phase.length.value_or(0);
  const bool chasing = !view.profile.phases.index || game.phase % 2 == 1;
  const bool frightened = game.ghost_mode == game::GhostMode::Frightened;
  const std::string_view mode = chasing ? "Chase" : "Scatter";
  // A hack may keep time in its own way. The timer may reach the end just before the index moves.
  if (chasing != phase.chasing || (phase.length && game.phase_timer > end)) {
    draw_heading(view, top + 15, frightened ? "Frightened" : mode,
                 frightened ? style::fright : phase_colour(chasing), "");
    view.text({text_left, top + 33}, "Its timing does not fit the profile", style::small_text,
              style::dim);
    return;
  }
  const Point present{draw_strip(view, phases, current, top + 33), top + 36};
  if (frightened) {
    draw_fright(view, top, present, phase);
    return;
  }
  draw_heading(view, top + 15, mode, phase_colour(chasing),
               phase.length ? time_left(end - game.phase_timer) : "for good");
  view.line({present - Point{0, 4.5F}, present + Point{0, 4.5F}}, 1, style::bright);
  view.arrow_head(present - Point{0, 3.5F}, {0, 1}, 3.6F, style::bright);
  const bool reverses = std::ranges::any_of(
      view.profile.ghosts, [](const game::Profile::Ghost& ghost) { return bool{ghost.reversal}; });
  view.text({text_left, top + 50},
            phase.length ? fmt::format("Then they all {}{}", reverses ? "reverse, and " : "",
                                       phase_name(phases[current + 1].chasing))
                         : "This is the last phase",
            style::small_text, style::dim);
}

} // namespace waka::overlay
