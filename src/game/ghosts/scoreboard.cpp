#include "game/ghosts/scoreboard.hpp"

#include "game/state/route.hpp"

#include <cmath>

namespace waka::game {
namespace {

/// The trail is 255 on the tile that the player has just left, and fades by 1 in so many frames.
constexpr u64 fading_frames = 4;

/// The slowest ghost, in the tunnel, reaches its next tile within this.
constexpr unsigned reversal_frames = 24;

} // namespace

void Scoreboard::note(const GhostEvent& event, const board::State& state) {
  if (const auto* decision = event.as<Decision>()) {
    score(*decision, state);
  } else if (const auto* change = event.as<ModeChange>()) {
    watch_for_reversals(*change, read_game(*profile_, state));
  } else if (const auto* reversal = event.as<Reversal>()) {
    if (Watch& watch = watches_[reversal->ghost]; watch.tally) {
      (scores_.*watch.tally).add(true);
      watch = {};
    }
  } else if (event.as<RoundStart>()) {
    left_at_.clear();
    const u16 random = profile_->game.random.word(state);
    if (first_random_) {
      scores_.generator_restarts.add(random == *first_random_);
    } else if (profile_->game.random) {
      first_random_ = random;
    }
  }
}

int Scoreboard::scent_at(Tile tile, u64 frame) const {
  const auto left = left_at_.find({tile.column, tile.row});
  const u64 faded = left == left_at_.end() ? 255 : (frame - left->second) / fading_frames;
  return 255 - static_cast<int>(std::min<u64>(faded, 255));
}

void Scoreboard::score(const Decision& decision, const board::State& state) {
  if (!decision.target || !decision.offers_choice()) {
    return;
  }
  const Maze maze(*profile_, state);
  const Tile origin = decision.origin;
  const Tile target = *decision.target;
  const auto weakness = [&](Tile tile) { return -scent_at(tile, state.frame()); };
  scores_.greedy.add(decision.chosen == nearest_exit(maze, origin, decision.heading, target));
  scores_.shortest_path.add(decision.chosen ==
                            shortest_path_exit(maze, origin, decision.heading, target));
  scores_.scent.add(decision.chosen == cheapest_exit(maze, origin, decision.heading, weakness));
  scores_.chance += 1.0 / static_cast<double>(std::ranges::count_if(decision.exits, &Exit::open));
}

void Scoreboard::watch_for_reversals(const ModeChange& change, const Reading& now) {
  Tally Scores::* tally = &Scores::phase_reversals;
  if (change.to == GhostMode::Frightened) {
    tally = &Scores::energizer_reversals;
  } else if (now.phase == last_frame_.phase) {
    tally = &Scores::fright_end_reversals;
  }
  for (std::size_t index = 0; index < now.ghost_count; ++index) {
    // One that still owes an earlier reversal would prove nothing.
    const Ghost& before = last_frame_.ghosts()[index];
    const bool fair = before.outside && !before.reversal_pending;
    watches_[index] = fair ? Watch{tally, reversal_frames} : Watch{};
  }
}

void Scoreboard::age_watches(const Reading& now) {
  const bool ate_energizer = now.fright_left > last_frame_.fright_left;
  for (std::size_t index = 0; index < now.ghost_count; ++index) {
    Watch& watch = watches_[index];
    if (!now.in_play() || now.ghosts()[index].state == GhostState::Eyes ||
        (ate_energizer && watch.tally != &Scores::energizer_reversals)) {
      watch = {};
    } else if (watch.tally && now.stage == Stage::Playing && --watch.frames_left == 0) {
      (scores_.*watch.tally).add(false);
      watch = {};
    }
  }
}

void Scoreboard::check_timer(const Reading& now) {
  const bool frightened = now.ghost_mode == GhostMode::Frightened;
  const bool steady = now.stage == Stage::Playing && last_frame_.stage == Stage::Playing &&
                      frightened == (last_frame_.ghost_mode == GhostMode::Frightened);
  // Nothing is timed in the last phase.
  if (!steady || now.phase + 1 >= profile_->phases.count) {
    return;
  }
  if (frightened) {
    scores_.timer_paused.add(now.phase_timer == last_frame_.phase_timer);
  } else {
    scores_.timer_running.add(now.phase_timer == last_frame_.phase_timer + 1);
  }
}

void Scoreboard::end_frame(const board::State& state) {
  const Reading now = read_game(*profile_, state);
  if (const Tile left = last_frame_.player.tile; last_frame_.in_play() && left != now.player.tile) {
    left_at_[{left.column, left.row}] = state.frames_done();
  }
  age_watches(now);
  check_timer(now);
  last_frame_ = now;
}

std::vector<ScoreRow> theory_rows(const Scores& scores) {
  const Tally chance{static_cast<u64>(std::llround(scores.chance)), scores.greedy.total};
  std::vector<ScoreRow> rows{{"greedy", "greedy: the exit nearest the target", scores.greedy},
                             {"shortest_path", "shortest path to the target", scores.shortest_path},
                             {"scent", "scent: the player's freshest trail", scores.scent},
                             {"chance", "chance", chance}};
  std::ranges::stable_sort(rows, std::greater{},
                           [](const ScoreRow& row) { return row.tally.hits; });
  return rows;
}

std::vector<ScoreRow> check_rows(const Scores& scores) {
  return {
      {"reverse_on_phase_change", "a ghost reverses when the phase changes",
       scores.phase_reversals},
      {"reverse_on_energizer", "a ghost reverses on an energizer", scores.energizer_reversals},
      {"reverse_on_fright_end", "a ghost reverses when fright ends", scores.fright_end_reversals},
      {"timer_paused_in_fright", "the phase timer is paused in fright", scores.timer_paused},
      {"timer_runs_otherwise", "the phase timer runs otherwise", scores.timer_running},
      {"generator_restarts", "the generator restarts each life and level",
       scores.generator_restarts}};
}

} // namespace waka::game
