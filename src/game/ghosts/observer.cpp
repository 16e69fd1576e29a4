#include "game/ghosts/observer.hpp"

#include "game/ghosts/capture.hpp"
#include "game/state/maze.hpp"

namespace waka::game {
namespace {

std::optional<BarredTurn> barred_turn(const Maze& maze, const Ghost& ghost, std::size_t index) {
  const bool hunting = ghost.state == GhostState::Scatter || ghost.state == GhostState::Chase;
  const bool level = ghost.direction == Direction::Left || ghost.direction == Direction::Right;
  if (!hunting || !level || !maze.is_no_up(ahead(ghost.look_ahead, opposite(ghost.direction))) ||
      !maze.is_open(ahead(ghost.look_ahead, Direction::Up))) {
    return std::nullopt;
  }
  BarredTurn turn{{ghost.look_ahead, ghost.direction, ghost.direction}, index};
  turn.exits[index_of(Direction::Up)].verdict = Verdict::NoUpTurn;
  if (maze.is_open(ahead(ghost.look_ahead, Direction::Down))) {
    turn.exits[index_of(Direction::Down)].verdict = Verdict::NoUpTurn;
  }
  turn.exits[index_of(ghost.direction)].verdict = Verdict::Chosen;
  turn.exits[index_of(opposite(ghost.direction))].verdict = Verdict::Reverse;
  return turn;
}

} // namespace

Observer::Observer(const Profile& profile, const board::State& state)
    : profile_(&profile), seen_(state.now()), last_frame_(read_game(profile, state)) {
  for (const u16 address : profile.decisions.at) {
    stops_.set(address);
  }
}

std::span<const GhostEvent> Observer::look(const board::State& state) {
  events_.clear();
  if (state.now() == seen_) {
    return events_;
  }
  if (state.frame() != board::frame_at(seen_)) {
    const Reading now = read_game(*profile_, state);
    compare_frames(state, now);
    last_frame_ = now;
    decided_.reset();
  }
  if (const auto decision = read_decision(*profile_, state)) {
    events_.push_back({state.now(), state.frame(), *decision});
    decided_.set(decision->ghost);
  }
  seen_ = state.now();
  return events_;
}

void Observer::compare_frames(const board::State& state, const Reading& now) {
  const auto note = [&](const auto& what) {
    events_.push_back({state.now(), state.frames_done(), what});
  };
  if (now.stage == Stage::Dying && last_frame_.in_play()) {
    note(read_caught(*profile_, state));
  }
  if (!now.in_play()) {
    return;
  }
  if (!last_frame_.in_play()) {
    note(RoundStart{now.level});
    return;
  }
  if (now.ghost_mode != last_frame_.ghost_mode) {
    note(ModeChange{last_frame_.ghost_mode, now.ghost_mode});
  }
  for (std::size_t index = 0; index < now.ghost_count; ++index) {
    const Ghost& before = last_frame_.ghosts()[index];
    const Ghost& ghost = now.ghosts()[index];
    if (!before.outside || !ghost.outside || ghost.look_ahead == before.look_ahead) {
      continue;
    }
    if (ghost.direction == opposite(before.direction)) {
      note(Reversal{index, before.look_ahead, ghost.direction});
    }
    // One that was seen to choose was not barred: a hack may have lifted the rule.
    if (const auto turn = barred_turn({*profile_, state}, ghost, index); turn && !decided_[index]) {
      note(*turn);
    }
  }
}

} // namespace waka::game
