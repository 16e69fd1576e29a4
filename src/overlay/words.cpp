#include "overlay/words.hpp"

#include "game/ghosts/explain.hpp"
#include "game/state/maze.hpp"
#include "overlay/style.hpp"

#include <fmt/core.h>

namespace waka::overlay {
namespace {

using game::GhostState;
using game::Verdict;

std::string_view shown_name(const Subject& subject, game::Direction direction) {
  return name_of(as_shown(direction, subject.flipped()));
}

Remark state_remark(const Subject& subject, const game::Ghost& ghost, std::size_t index) {
  if (subject.reversal_glow(index) > 0) {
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

std::string aim_text(const game::Profile& profile, const game::Decision& decision) {
  return decision.reason == game::Reason::Frightened ? "No target: it turns at random"
                                                     : "Target: " + describe_aim(profile, decision);
}

Remark aim_remark(const game::Profile& profile, const game::GhostNotes& notes) {
  if (notes.decision) {
    return {aim_text(profile, *notes.decision), style::soft};
  }
  if (!notes.junction) {
    return {"No choice to make yet", style::dim};
  }
  return {notes.junction->as<game::BarredTurn>() ? "It has to go straight on here"
                                                 : "Its state has changed since this choice",
          style::dim};
}

/// The program counts down from a total of its own, which need not be this maze's.
std::string elroy_text(const Subject& subject, const game::Reading& game, std::size_t index) {
  const game::Profile::Ghost& ghost = subject.profile.ghosts[index];
  const unsigned stage = game.ghosts()[index].elroy;
  const unsigned left = game::Maze(subject.profile, subject.state).count_food();
  const unsigned total =
      ghost.elroy_total != 0 ? ghost.elroy_total : subject.profile.game.dot_total;
  const unsigned missing = total != 0 ? total - game.dots_eaten - left : 0;
  const int start = (ghost.elroy_dots + stage).byte(subject.state) - static_cast<int>(missing);
  const std::string rest = fmt::format("{} {} left", left, left == 1 ? "is" : "are");
  if (start <= 0) {
    return fmt::format("Too few dots here for Elroy {}; {}", stage + 1, rest);
  }
  return fmt::format("Elroy {} at {} dots; {}", stage + 1, start, rest);
}

Remark footnote(const Subject& subject, const game::Reading& game, std::size_t index) {
  const game::Ghost& ghost = game.ghosts()[index];
  const auto& [decision, junction, reversal] = subject.notes[index];
  if (decision && decision->has_facing_up_bug()) {
    const bool left = decision->aiming->ahead.column < decision->aiming->intended.column;
    return {fmt::format("Facing-up bug: {0} {1}, but also {0} {2}",
                        subject.profile.ghosts[index].reach,
                        shown_name(subject, game::Direction::Up),
                        shown_name(subject, left ? game::Direction::Left : game::Direction::Right)),
            style::notice};
  }
  if (ghost.reversal_pending && ghost.outside && ghost.state != GhostState::Eyes) {
    return {"Will reverse at the next tile", style::bright};
  }
  const auto* choice = junction ? junction->as<game::Decision>() : nullptr;
  if (choice && choice->reason != game::Reason::Frightened &&
      choice->has_verdict(Verdict::Passed)) {
    return {"It passed over a better exit", style::notice};
  }
  if (choice && goes_by_scent(choice->reason) && choice->has_verdict(Verdict::Tie)) {
    return {subject.profile.scent.noise > 0 ? "Too close to call, so chance picked"
                                            : "The scents tied",
            style::soft};
  }
  if (choice && decision && choice->reason != decision->reason) {
    return {choice->target ? "That choice was made in another mode"
                           : "That choice was made while frightened",
            style::dim};
  }
  if (subject.profile.ghosts[index].elroy_dots && ghost.elroy < 2) {
    return {elroy_text(subject, game, index), style::dim};
  }
  return {};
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

void add_house_counters(GhostWords& words, const Subject& subject, const game::Reading& game,
                        std::size_t index) {
  const auto part = [](unsigned count, unsigned limit) {
    return std::min(static_cast<float>(count) / static_cast<float>(std::max(limit, 1U)), 1.0F);
  };
  const board::State& state = subject.state;
  const game::Profile::Ghost& ghost = subject.profile.ghosts[index];
  const game::Profile::House& house = subject.profile.house;
  const bool shared = house.shared_active.flag(state);
  const unsigned dots = (shared ? house.shared_counter : ghost.dot_counter).byte(state);
  const unsigned limit = shared ? ghost.shared_limit : ghost.dot_limit.byte(state);
  const bool next = std::ranges::none_of(game.ghosts().first(index), &game::Ghost::waiting);
  words.aim = {next ? "Leaves when a counter fills" : "Waits for its turn to leave", style::soft};
  words.counters.push_back({shared ? "shared dots" : "dots eaten",
                            fmt::format("{} of {}", dots, limit), part(dots, limit)});
  if (next && house.idle_timer) {
    const unsigned idle = house.idle_timer.word(state);
    words.counters.push_back({"no dot for",
                              fmt::format("{:.1f} s", idle / board::frames_per_second),
                              part(idle, house.idle_limit.word(state))});
  }
}

/// " (25 against 41, 50)"
std::string margin_text(const game::GhostEvent& event) {
  const game::Junction& junction = *event.junction();
  std::string text = measure_of(event, junction.chosen);
  if (text.empty()) {
    return text;
  }
  std::string_view joint = " against ";
  for (const game::Direction direction : game::tie_order) {
    if (junction.exit(direction).open() && direction != junction.chosen) {
      const std::string measure = measure_of(event, direction);
      text += std::string(std::exchange(joint, ", ")) + measure.substr(0, measure.find(' '));
    }
  }
  return fmt::format(" ({})", text);
}

TurnWords turn_words(const Subject& subject, const game::GhostEvent& event) {
  TurnWords words{
      .action = fmt::format("{:.1f} s before: ", subject.age_of(event) / board::frames_per_second),
      .sentence = explain(subject.profile, event, subject.flipped())};
  if (const auto* reversal = event.as<game::Reversal>()) {
    words.action += fmt::format("back {}", shown_name(subject, reversal->direction));
    words.cause = "It was made to reverse";
    return words;
  }
  const auto* decision = event.as<game::Decision>();
  words.action +=
      fmt::format("{}{}", shown_name(subject, event.junction()->chosen), margin_text(event));
  words.cause = decision ? aim_text(subject.profile, *decision) : "No turn is allowed there";
  return words;
}

} // namespace

std::string measure_of(const game::GhostEvent& junction, game::Direction direction) {
  const auto* decision = junction.as<game::Decision>();
  if (!decision || decision->reason == game::Reason::Frightened) {
    return "";
  }
  const game::Exit& exit = decision->exit(direction);
  return std::to_string(game::aims_at_target(decision->reason) ? exit.distance : exit.scent) +
         (exit.verdict == Verdict::Tie ? " tie" : "");
}

GhostWords ghost_words(const Subject& subject, std::size_t ghost) {
  const game::Profile& profile = subject.profile;
  const game::Reading game = subject.scene();
  GhostWords words{.name = {title_of(profile, ghost), {profile.ghosts[ghost].colour}}};
  if (!game.in_play() && !subject.capture) {
    words.aim = {"No target until play begins", style::dim};
    return words;
  }
  words.state = state_remark(subject, game.ghosts()[ghost], ghost);
  if (game.ghosts()[ghost].waiting && profile.ghosts[ghost].dot_counter) {
    add_house_counters(words, subject, game, ghost);
    return words;
  }
  words.aim = aim_remark(profile, subject.notes[ghost]);
  if (const auto& event = subject.notes[ghost].junction) {
    words.decision = explain(profile, *event, subject.flipped());
    for (const game::Direction direction : game::tie_order) {
      words.exits.push_back({as_shown(direction, subject.flipped()),
                             event->junction()->exit(direction).verdict,
                             exit_text(*event, direction)});
    }
  }
  words.footnote = footnote(subject, game, ghost);
  return words;
}

std::optional<CaughtWords> caught_words(const Subject& subject) {
  if (!subject.capture) {
    return std::nullopt;
  }
  const game::Capture& capture = *subject.capture;
  const auto catcher = capture.catcher();
  if (!catcher) {
    return CaughtWords{"A life is lost", "No ghost was on the player's tile"};
  }
  const std::string name = title_of(subject.profile, *catcher);
  CaughtWords words{"Caught by " + catchers_of(subject.profile, capture),
                    capture.turns.empty() ? fmt::format("No recent turn of {}'s was seen", name)
                                          : fmt::format("How {} got there:", name)};
  for (const game::GhostEvent& turn : capture.turns) {
    words.turns.push_back(turn_words(subject, turn));
  }
  return words;
}

} // namespace waka::overlay
