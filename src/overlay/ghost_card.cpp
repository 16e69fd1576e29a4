// One ghost's part of the panel: what it is after, and why it last turned as it did.
#include "game/ghosts/explain.hpp"
#include "overlay/view.hpp"

#include <fmt/core.h>

namespace waka::overlay {
namespace {

using game::GhostState;
using game::Verdict;
using style::text_left;
using style::text_right;

struct Remark {
  std::string text;
  Colour colour;
};

Remark state_remark(const View& view, std::size_t index) {
  const game::Ghost& ghost = view.reading.ghosts()[index];
  if (view.reversal_glow(index) > 0) {
    return {"reversed", style::bright};
  }
  switch (ghost.state) {
  case GhostState::InHouse: return {"in the house", style::dim};
  case GhostState::Leaving: return {"leaving the house", style::dim};
  case GhostState::Frightened: return {"frightened", style::fright};
  case GhostState::Eyes: return {"eyes", style::soft};
  default: break;
  }
  if (ghost.elroy != 0) {
    return {fmt::format("Elroy {}: faster", ghost.elroy), style::notice};
  }
  return ghost.state == GhostState::Chase ? Remark{"chase", style::danger}
                                          : Remark{"scatter", style::calm};
}

/// What the ghost would be after in a chase phase.
std::string usual_aim(const game::Profile& profile, std::size_t index) {
  game::Decision chase;
  chase.ghost = index;
  chase.reason = game::Reason::Chase;
  chase.aiming = {profile.ghosts[index].aim};
  return game::describe_aim(profile, chase);
}

std::optional<Remark> footnote(const View& view, std::size_t index) {
  const game::Ghost& ghost = view.reading.ghosts()[index];
  const std::optional<game::Decision>& decision = view.notes[index].decision;
  if (decision && decision->has_facing_up_bug()) {
    const int reach = view.profile.ghosts[index].reach;
    const char* side =
        decision->aiming->ahead.column < decision->aiming->intended.column ? "left" : "right";
    return Remark{fmt::format("Facing-up bug: {0} up, but also {0} {1}", reach, side),
                  style::notice};
  }
  if (ghost.reversal_pending && ghost.outside && ghost.state != GhostState::Eyes) {
    return Remark{"Will reverse at the next tile", style::bright};
  }
  const game::Variable elroy_dots = view.profile.ghosts[index].elroy_dots;
  if (elroy_dots && ghost.elroy < 2) {
    return Remark{fmt::format("Elroy {} at {} dots; {} are left", ghost.elroy + 1,
                              (elroy_dots + ghost.elroy).byte(view.state), view.reading.dots_left),
                  style::dim};
  }
  return std::nullopt;
}

std::string exit_text(const game::GhostEvent& event, game::Direction direction) {
  switch (event.junction()->exit(direction).verdict) {
  case Verdict::Wall: return "wall";
  case Verdict::Reverse: return "back";
  case Verdict::NoUpTurn: return "barred";
  default: break;
  }
  if (std::string measure = measure_of(event, direction); !measure.empty()) {
    return measure;
  }
  if (direction != event.junction()->chosen) {
    return "open";
  }
  return event.as<game::Decision>() ? "luck" : "on";
}

/// The four exits, in the order in which they win ties.
void draw_exit_row(View& view, const game::GhostEvent& event, float y) {
  const float pitch = (text_right + 1.5F - text_left) / 4;
  float left = text_left;
  for (const game::Direction direction : game::tie_order) {
    const game::Exit& exit = event.junction()->exit(direction);
    const bool chosen = exit.verdict == Verdict::Chosen;
    Colour ink = exit.open() ? style::bright : style::dim;
    ink = exit.verdict == Verdict::NoUpTurn ? style::danger : ink;
    ink = chosen ? style::black : ink;
    view.fill(rounded_rect({left, y - 4.8F, left + pitch - 1.5F, y + 4.8F}, 2),
              chosen ? view.colour_of(*event.ghost()) : style::rule.faded(exit.open() ? 1 : 0.4F));
    const Point arm = view.way_of(direction) * 2.5F;
    view.arrow(Point{left + 4.6F, y} - arm, Point{left + 4.6F, y} + arm, 0.7F, ink);
    view.text({left + 18.5F, y}, exit_text(event, direction), style::tiny_text, ink, Align::Centre);
    left += pitch;
  }
}

void draw_counter(View& view, float y, std::string_view name, unsigned count, unsigned limit,
                  std::string_view reading, Colour colour) {
  view.text({text_left, y}, name, style::tiny_text, style::dim);
  view.bar({text_left + 38, y - 1.5F, text_right - 30, y + 1.5F},
           static_cast<float>(count) / static_cast<float>(std::max(limit, 1U)), colour);
  view.text({text_right, y}, reading, style::tiny_text, style::soft, Align::Right);
}

void draw_house_counters(View& view, std::size_t index, float top) {
  const game::Profile::Ghost& ghost = view.profile.ghosts[index];
  const game::Profile::House& house = view.profile.house;
  const bool shared = house.shared_active.flag(view.state);
  const unsigned dots = (shared ? house.shared_counter : ghost.dot_counter).byte(view.state);
  const unsigned limit = shared ? ghost.shared_limit : ghost.dot_limit.byte(view.state);
  const auto before = view.reading.ghosts().first(index);
  const bool next = std::ranges::none_of(before, &game::Ghost::waiting);
  view.text({text_left, top + 22},
            next ? "Leaves when a counter fills" : "Waits for its turn to leave", style::small_text,
            style::soft);
  draw_counter(view, top + 34, shared ? "shared dots" : "dots eaten", dots, limit,
               fmt::format("{} of {}", dots, limit), view.colour_of(index));
  if (next && house.idle_timer) {
    const unsigned idle = house.idle_timer.word(view.state);
    draw_counter(view, top + 45, "no dot for", idle, house.idle_limit.word(view.state),
                 fmt::format("{:.1f} s", idle / board::frames_per_second), style::dim);
  }
}

} // namespace

void draw_ghost_card(View& view, std::size_t ghost, float top) {
  const Colour colour = view.colour_of(ghost);
  const game::GhostNotes& notes = view.notes[ghost];
  view.marker(ghost, {text_left + 4, top + 10.5F}, 3.2F, colour);
  view.text({text_left + 12, top + 10.5F}, game::title_of(view.profile, ghost), style::medium_text,
            colour);
  if (!view.reading.in_play()) {
    view.text({text_left, top + 22}, "Target: " + usual_aim(view.profile, ghost), style::small_text,
              style::dim);
    return;
  }
  const Remark state = state_remark(view, ghost);
  view.text({text_right, top + 11}, state.text, style::small_text, state.colour, Align::Right);
  if (view.reading.ghosts()[ghost].waiting && view.profile.ghosts[ghost].dot_counter) {
    draw_house_counters(view, ghost, top);
    return;
  }
  if (notes.decision) {
    view.text({text_left, top + 22},
              notes.decision->reason == game::Reason::Frightened
                  ? "No target: it turns at random"
                  : "Target: " + game::describe_aim(view.profile, *notes.decision),
              style::small_text, style::soft);
  } else {
    view.text({text_left, top + 22}, "No choice to make yet", style::small_text, style::dim);
  }
  if (notes.junction) {
    draw_exit_row(view, *notes.junction, top + 34.5F);
  }
  if (const auto remark = footnote(view, ghost)) {
    view.text({text_left, top + 47}, remark->text, style::tiny_text, remark->colour);
  }
}

} // namespace waka::overlay
