#include "pilot/search.hpp"

#include "pilot/stick.hpp"

#include <algorithm>
#include <utility>

namespace waka::pilot {
namespace {

/// How many frames ahead the scout stays, and so how far it can backtrack.
constexpr u64 horizon = 1200;

/// In frames. It ends a leg in which the player stands still, and any pause.
constexpr unsigned longest_leg = 16;

/// A death this many frames beyond all others is a new problem, so the scout starts small again.
constexpr u64 escape_frames = 120;

/// After so many tries at one problem the scout accepts the death.
constexpr unsigned most_failures = 400;

constexpr unsigned longest_detour = 12;

bool has_choice(const game::Status& status) {
  return status.mode == game::Mode::Game && status.stage == game::Stage::Playing;
}

/// If the profile cannot tell that the player is dying, the lost life tells later.
bool caught_between(const game::Status& before, const game::Status& after,
                    const game::Profile& profile) {
  if (profile.when.dying) {
    return before.stage != game::Stage::Dying && after.stage == game::Stage::Dying;
  }
  return after.turn == before.turn && after.lives < before.lives;
}

} // namespace

Search::Search(std::shared_ptr<const game::Profile> profile, u32 seed, unsigned budget)
    : profile_(std::move(profile)), budget_(budget), random_(seed), reflex_(seed) {}

board::Controls Search::steer(const board::Machine& machine) {
  if (!follows_plan(machine)) {
    start_from(machine);
  }
  const u64 present = machine.state().frame();
  const u64 limit = tally_.frames + budget_;
  while (plan_.empty() || (plan_.back().end() < present + horizon && tally_.frames < limit)) {
    // Once the budget is spent, the leg for this frame has to stand.
    scout_leg(tally_.frames < limit ? present : present + 1);
  }
  return plan_.front().controls;
}

std::vector<Tile> Search::route(std::size_t most) const {
  std::vector<Tile> tiles;
  for (const Leg& leg : plan_) {
    const game::Reading reading = game::read_game(*profile_, leg.start);
    if (tiles.size() == most || !reading.in_play()) {
      break;
    }
    if (tiles.empty() || tiles.back() != reading.player.tile) {
      tiles.push_back(reading.player.tile);
    }
  }
  return tiles;
}

/// Also drops the legs that have been played.
bool Search::follows_plan(const board::Machine& machine) {
  const board::State& state = machine.state();
  if (!scout_ || scout_->shared_roms() != machine.shared_roms()) {
    return false;
  }
  if (!plan_.empty() && plan_.front().end() == state.frame()) {
    plan_.pop_front();
  }
  if (plan_.empty()) {
    return scout_->state() == state;
  }
  const Leg& leg = plan_.front();
  return (leg.start.frame() < state.frame() && state.frame() < leg.end()) || leg.start == state;
}

void Search::start_from(const board::Machine& machine) {
  scout_.emplace(machine.shared_roms(), board::no_outputs);
  scout_->restore(machine.state());
  plan_.clear();
  detour_ = 0;
  furthest_death_ = 0;
  failures_ = 0;
}

void Search::scout_leg(u64 earliest) {
  const game::Reading reading = game::read_game(*profile_, scout_->state());
  const board::Controls controls =
      has_choice(reading) ? stick_for(next_direction(reading), scout_->state()) : 0;
  plan_.push_back({scout_->state(), reflex_, controls});
  if (!run_leg(plan_.back(), reading)) {
    backtrack(earliest);
  }
}

Direction Search::next_direction(const game::Reading& reading) {
  const game::Maze maze(*profile_, scout_->state());
  const Move move = reflex_.decide(maze, reading, plan_.empty() ? 1 : plan_.back().frames);
  if (detour_ == 0 || move.rays.empty()) {
    return move.direction;
  }
  std::vector<Direction> exits = exits_from(maze, reading.player.tile);
  // Only a detour's first leg may turn about, or it would get nowhere.
  if (std::exchange(detour_begun_, true) && exits.size() > 1) {
    std::erase(exits, game::opposite(reading.player.direction));
  }
  --detour_;
  return exits[random_below(exits.size())];
}

/// Returns whether the player is still alive.
bool Search::run_leg(Leg& leg, const game::Reading& before) {
  scout_->set_controls(leg.controls);
  const u16 tile = profile_->player.tile.word(leg.start);
  while (true) {
    scout_->run_frame();
    ++leg.frames;
    ++tally_.frames;
    const game::Status after = game::read_status(*profile_, scout_->state());
    if (before.mode == game::Mode::Game && caught_between(before, after, *profile_)) {
      return false;
    }
    const bool moved = has_choice(after) && profile_->player.tile.word(scout_->state()) != tile;
    if (moved || after.stage != before.stage || leg.frames == longest_leg) {
      return true;
    }
  }
}

/// Takes back a few legs, none from before the frame `earliest`: more, the more often that has
/// failed.
void Search::backtrack(u64 earliest) {
  const u64 frame = scout_->state().frame();
  if (frame > furthest_death_ + escape_frames) {
    furthest_death_ = frame;
    failures_ = 0;
  }
  if (++failures_ > most_failures) {
    return;
  }
  unsigned choices = 2 + random_below(4 + failures_);
  auto fork = plan_.end();
  for (auto leg = plan_.end(); leg != plan_.begin() && choices > 0;) {
    --leg;
    if (leg->controls != 0 && leg->start.frame() >= earliest) {
      fork = leg;
      --choices;
    }
  }
  if (fork == plan_.end()) {
    return;
  }
  scout_->restore(fork->start);
  reflex_ = fork->reflex;
  plan_.erase(fork, plan_.end());
  detour_ = 1 + random_below(std::min(2 + failures_, longest_detour));
  detour_begun_ = false;
  ++tally_.backtracks;
}

/// The standard's distributions differ between libraries.
unsigned Search::random_below(std::size_t limit) {
  return static_cast<unsigned>(random_() % limit);
}

} // namespace waka::pilot
