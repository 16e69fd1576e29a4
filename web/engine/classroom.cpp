#include "engine/classroom.hpp"

#include "debug/listing.hpp"
#include "engine/views.hpp"
#include "game/ghosts/explain.hpp"
#include "game/state/maze.hpp"
#include "lessons/arithmetic.hpp"
#include "lessons/scenes.hpp"

#include <fmt/format.h>

#include <ranges>

namespace waka::web {
namespace {

/// By `lessons::Scene`.
constexpr std::array<std::string_view, 9> scene_names{"junction",     "tie",       "chase",
                                                      "phase-change", "energizer", "aim-right",
                                                      "aim-down",     "aim-left",  "aim-up"};

/// By `game::Verdict`.
constexpr std::array verdict_names{"wall", "back", "barred", "chosen", "farther", "tie", "passed"};

val sum_view(const session::Session& session, const lessons::Sum& sum) {
  return object({
      {"time", sum.time},
      {"instruction", debug::list_instruction(session.machine(), {}, sum.address).text},
      {"left", sum.left},
      {"right", sum.right},
      {"result", sum.result},
  });
}

val decision_view(const session::Session& session, const game::GhostEvent& event) {
  const game::Decision& decision = *event.as<game::Decision>();
  const auto exit_view = [&](game::Direction direction) {
    const game::Exit& exit = decision.exit(direction);
    return object({{"direction", game::name_of(direction)},
                   {"tile", tile_view(game::ahead(decision.origin, direction))},
                   {"verdict", verdict_names.at(static_cast<u8>(exit.verdict))},
                   {"distance", exit.distance}});
  };
  val view = object({{"ghost", decision.ghost},
                     {"origin", tile_view(decision.origin)},
                     {"target", tile_view(*decision.target)},
                     {"exits", array(game::tie_order, exit_view)}});
  if (const auto& aiming = decision.aiming) {
    const val sums = array(lessons::sums_behind(session, event),
                           [&](const lessons::Sum& sum) { return sum_view(session, sum); });
    view.set("aiming", object({{"player", tile_view(aiming->player)},
                               {"intended", tile_view(aiming->intended)},
                               {"ahead", tile_view(aiming->ahead)},
                               {"reach", session.profile()->ghosts[decision.ghost].reach},
                               {"sums", sums}}));
  }
  return view;
}

val shadow_view(const game::Actor& actor) {
  return object({{"x", actor.position.x + 1}, {"y", actor.position.y}});
}

} // namespace

session::Session& Classroom::staged() {
  pause();
  panel().hold(0);
  panel().forget_taps();
  return session();
}

void Classroom::begin_game(unsigned level) {
  lessons::begin_game(staged(), level);
}

val Classroom::find_scene(const std::string& name, unsigned lead_frames) {
  const auto scene = std::ranges::find(scene_names, name) - scene_names.begin();
  const game::GhostEvent event =
      lessons::find_scene(staged(), static_cast<lessons::Scene>(scene), lead_frames);
  return event.as<game::Decision>() ? decision_view(session(), event) : val::undefined();
}

void Classroom::find_danger() {
  lessons::find_danger(staged());
}

void Classroom::play_on(unsigned frames) {
  lessons::play_on(staged(), frames);
}

val Classroom::recent_events() {
  std::vector<std::string> lines;
  for (const game::GhostEvent& event : session().journal().events()) {
    if (event.as<game::ModeChange>() || event.as<game::Reversal>()) {
      lines.push_back(
          fmt::format("Frame {}: {}", event.frame, game::explain(*session().profile(), event)));
    }
  }
  return array(lines, std::identity());
}

val Classroom::level_sum() {
  const auto sum = lessons::last_level_sum(session());
  return sum ? sum_view(session(), *sum) : val::undefined();
}

val Classroom::level_facts() {
  const game::Profile& profile = *session().profile();
  return object({{"dotsDrawn", game::Maze(profile, session().state()).count_food()},
                 {"dotsLeft", game::read_status(profile, session().state()).dots_left}});
}

void Classroom::keep_score() {
  session().attach(scores_.emplace(*session().profile()));
}

val Classroom::theories() {
  return array(game::theory_rows(scores_.value().scores()), [](const game::ScoreRow& row) {
    return object({{"key", row.key}, {"hits", row.tally.hits}, {"total", row.tally.total}});
  });
}

void Classroom::repeat_pattern(unsigned wait_frames) {
  if (!trial_) {
    trial_.emplace(staged());
  }
  trial_->repeat(staged(), wait_frames);
}

val Classroom::pattern() {
  const board::State& state = session().state();
  const auto progress = trial_ ? trial_->progress(state) : std::nullopt;
  if (!progress) {
    return val::undefined();
  }
  const game::Profile& profile = *session().profile();
  const lessons::PatternTrial::Frame& first = trial_->frames()[*progress - 1];
  const auto parting = trial_->parting();
  val shadows = array(first.game.ghosts(), shadow_view);
  shadows.call<void>("unshift", shadow_view(first.game.player));
  return object({
      {"frame", *progress},
      {"frames", trial_->frames().size()},
      {"parting", parting && *parting < *progress ? to_js(*parting + 1) : val::undefined()},
      {"first", object({{"score", first.game.score}, {"random", first.random}})},
      {"second", object({{"score", game::read_status(profile, state).score},
                         {"random", profile.game.random.word(state)}})},
      {"shadows", shadows},
  });
}

} // namespace waka::web
