#include "episode/episode.hpp"

#include "base/ram_dump.hpp"
#include "history/bytes.hpp"

#include <fmt/core.h>

namespace waka::episode {
namespace {

/// A step that skips a pause ends after a minute, even if the program never plays again.
constexpr unsigned longest_pause = 3600;

/// While a reset moves at random, it turns once in this many frames on average.
constexpr u64 frames_per_random_move = 4;

board::Controls stick_of(Action action) {
  return sticks[static_cast<std::size_t>(action)];
}

Action turning_back(game::Direction direction) {
  return std::array{Action::Left, Action::Up, Action::Right, Action::Down}[index_of(direction)];
}

} // namespace

void check_profile(const SharedSet& set, const Rules& rules) {
  const game::Profile* profile = set.profile.get();
  if (!profile) {
    throw InputError(fmt::format("{}: there is no profile for this program, so its score cannot be "
                                 "read; give one with profile=",
                                 set.program.set.name));
  }
  const auto require = [&](bool present, std::string_view need) {
    if (!present) {
      throw InputError(fmt::format("the profile for {} lacks {}", profile->name, need));
    }
  };
  require(profile->when.game && profile->game.score,
          "`game` in [when] or `score` in [game], which an episode needs");
  require(!rules.ends_at_lost_life || profile->game.lives,
          "`lives` in [game], which is needed to see a lost life");
  require(rules.observation != Observation::Features ||
              (profile->when.playing && profile->player.tile && profile->maze.is_described()),
          "[maze], [player] or `playing` in [when], which features need");
  if (rules.targets && rules.observation != Observation::Features) {
    throw InputError("the ghosts' targets are planes of the observation 'features'; ask for that");
  }
  if (const auto lack = rules.targets ? game::why_no_ghosts(profile) : std::nullopt) {
    throw InputError(std::string(*lack));
  }
}

Episode::Episode(std::shared_ptr<const SharedSet> set, const Rules& rules,
                 std::shared_ptr<const board::State> start)
    : set_(std::move(set)), rules_(rules), start_(std::move(start)),
      progress_{.identity = set_->identity, .start = start_, .previous = *start_, .now = *start_} {}

void Episode::lend(board::Machine& scratch, const board::State& state, bool picture) const {
  if (scratch.shared_roms() != set_->roms) {
    scratch.set_roms(set_->roms);
  }
  scratch.restore(state);
  scratch.set_outputs({.picture = picture, .sound = false});
}

game::Status Episode::run_frame(Action action, board::Machine& machine) {
  const game::Profile& profile = *set_->profile;
  machine.set_controls(stick_of(action));
  progress_.previous = machine.state();
  if (rules_.targets) {
    game::Observer(profile, machine.state()).run_frame(machine, [&](const game::GhostEvent& event) {
      if (const auto* decision = event.as<game::Decision>()) {
        progress_.targets[decision->ghost] = decision->target;
      } else if (event.as<game::RoundStart>()) {
        progress_.targets = {};
      }
    });
  } else {
    machine.run_frame();
  }
  return game::read_status(profile, machine.state());
}

void Episode::reset(std::optional<u64> seed, board::Machine& scratch) {
  const game::Profile& profile = *set_->profile;
  progress_ = {.identity = set_->identity,
               .start = start_,
               .dice = seed ? base::Dice{*seed} : progress_.dice};
  lend(scratch, *start_, false);
  const game::Status first = run_frame(Action::None, scratch); // So that there is a picture.
  progress_.log.add(Action::None);
  progress_.score = first.score;
  progress_.lives = first.lives;
  progress_.level = first.level;

  base::Dice& dice = progress_.dice;
  for (u64 left = dice.below(u64{rules_.random_start} + 1); left > 0; --left) {
    const Action move = dice.below(frames_per_random_move) == 0
                            ? static_cast<Action>(dice.below(sticks.size()))
                            : progress_.log.last();
    if (!try_to_dawdle(move, scratch) &&
        !try_to_dawdle(turning_back(game::read_game(profile, scratch.state()).player.direction),
                       scratch)) {
      break;
    }
  }
  progress_.now = scratch.state();
}

/// Runs a frame, and takes it back if it scores or ends play.
bool Episode::try_to_dawdle(Action action, board::Machine& machine) {
  const board::State previous = progress_.previous;
  const Targets targets = progress_.targets;
  const game::Status status = run_frame(action, machine);
  if (status.score == progress_.score && has_the_stick(*set_->profile, status)) {
    progress_.log.add(action);
    return true;
  }
  machine.restore(std::exchange(progress_.previous, previous));
  progress_.targets = targets;
  return false;
}

u32 Episode::step(Action action, board::Machine& scratch) {
  if (progress_.over()) {
    return 0;
  }
  const game::Profile& profile = *set_->profile;
  lend(scratch, progress_.now, false);
  game::Status status = game::read_status(profile, progress_.now);
  const unsigned most_frames = rules_.frame_skip + (rules_.skips_pauses ? longest_pause : 0);
  const bool seen = rules_.observation <= Observation::Grey;
  u32 points = 0;
  for (unsigned frame = 0; frame < most_frames && !progress_.over(); ++frame) {
    const bool asked_for = frame < rules_.frame_skip;
    if (!asked_for && has_the_stick(profile, status)) {
      break;
    }
    const bool sticks_now = !asked_for || progress_.dice.chance(rules_.stickiness);
    const Action held = sticks_now ? progress_.log.last() : action;
    scratch.set_outputs({.picture = seen && frame + 1 == rules_.frame_skip, .sound = false});
    const game::Status before = std::exchange(status, run_frame(held, scratch));
    progress_.log.add(held);
    points += take_score(before, status);
    progress_.truncated = ++progress_.frames >= rules_.max_frames;
  }
  progress_.truncated |= ++progress_.steps >= rules_.max_steps;
  progress_.now = scratch.state();
  return points;
}

/// Brings the counters up to a frame's end, and returns the points that it gained.
u32 Episode::take_score(const game::Status& before, const game::Status& after) {
  if (after.mode != game::Mode::Game) {
    progress_.terminated = true;
    progress_.lives = 0;
    return 0;
  }
  progress_.terminated = after.stage == game::Stage::GameOver ||
                         (rules_.ends_at_lost_life && after.lives < before.lives);
  progress_.lives = after.lives;
  progress_.level = after.level;
  const u32 points = set_->profile->score_format.points_between(progress_.score, after.score);
  progress_.score = points > 0 ? after.score : progress_.score;
  return points;
}

void Episode::observe(Observation observation, std::span<u8> bytes, board::Machine& scratch) const {
  if (observation == Observation::Features) {
    write_features(*set_->profile, progress_.now, rules_.targets ? &progress_.targets : nullptr,
                   bytes);
    return;
  }
  if (observation == Observation::Ram) {
    lend(scratch, progress_.now, false);
    std::ranges::copy(base::ram_of(scratch), bytes.begin());
    return;
  }
  // Usually the step has just drawn it, but not if it ended early, or ran on through a pause.
  if (!scratch.outputs().picture || scratch.shared_roms() != set_->roms ||
      scratch.state() != progress_.now) {
    lend(scratch, progress_.previous, true);
    scratch.run_frame();
  }
  if (observation == Observation::Rgb) {
    write_rgb(scratch, bytes);
  } else {
    set_->grey.shrink(scratch.picture(), bytes.first<GreyScreen::side * GreyScreen::side>());
  }
}

void Episode::restore(const Progress& progress) {
  if (progress.identity != set_->identity) {
    throw InputError(fmt::format("the state was made with other chips than those of {}; restore it "
                                 "with the same ROMs",
                                 set_->program.set.name));
  }
  progress_ = progress;
}

void Episode::play_on(session::Session& session, const std::function<void()>& pause) const {
  history::SavedState start{board::Machine(session.timeline().origin().shared_roms())};
  start.machine.restore(*progress_.start);
  start.machine.redraw();
  session.load_state(start);
  session.timeline().set_assisted(true);
  for (const u8 run : progress_.log.runs) {
    session.timeline().set_controls(stick_of(ActionLog::action_of(run)));
    for (unsigned left = ActionLog::length_of(run); left > 0; --left) {
      session.play_frame();
    }
    pause();
  }
  if (session.state() != progress_.now) {
    throw history::damaged("the episode's actions do not lead to its state");
  }
}

} // namespace waka::episode
