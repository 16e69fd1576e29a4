#include "game/state/reading.hpp"

#include "game/state/maze.hpp"

namespace waka::game {
namespace {

constexpr u8 house_inside = 0;
constexpr u8 house_outside = 1;
constexpr u8 eyes_homing = 1;

Mode mode_of(const Profile::When& when, const board::State& state) {
  if (when.game.holds(state)) {
    return Mode::Game;
  }
  if (when.credit.holds(state)) {
    return Mode::Credit;
  }
  return when.attract.holds(state) ? Mode::Attract : Mode::Boot;
}

Stage stage_of(const Profile::When& when, const board::State& state) {
  for (const auto& [condition, stage] :
       {std::pair{&when.game_over, Stage::GameOver}, std::pair{&when.dying, Stage::Dying},
        std::pair{&when.paused, Stage::Paused}, std::pair{&when.playing, Stage::Playing},
        std::pair{&when.cleared, Stage::Cleared}, std::pair{&when.ready, Stage::Ready}}) {
    if (condition->holds(state)) {
      return stage;
    }
  }
  return Stage::Other;
}

unsigned dots_left_in(const Profile& profile, const board::State& state, unsigned eaten) {
  const unsigned total = profile.game.dot_total;
  if (total == 0 && profile.maze.is_described()) {
    return Maze(profile, state).count_food();
  }
  return total - std::min(eaten, total);
}

Ghost ghost_of(const Profile::Ghost& ghost, const Profile::Coordinates& coordinates,
               const board::State& state, bool chasing) {
  const u8 house = ghost.house ? ghost.house.byte(state) : house_outside;
  const u8 eyes = ghost.eyes.byte(state);
  Ghost read;
  read.position = coordinates.pixel(ghost.position.word(state));
  read.outside = house == house_outside && eyes <= eyes_homing;
  read.waiting = house == house_inside && eyes == 0;
  read.tile = read.outside ? coordinates.tile(ghost.tile.word(state)) : tile_at(read.position);
  read.direction = coordinates.direction(ghost.direction.byte(state));
  read.reversal_pending = ghost.reversal.flag(state);
  read.look_ahead = coordinates.tile(ghost.look_ahead.word(state));
  read.next_direction = coordinates.direction(ghost.next_direction.byte(state));
  if (ghost.elroy.flag(state)) {
    read.elroy = (ghost.elroy + 1).flag(state) ? 2 : 1;
  }
  if (eyes != 0) {
    read.state = GhostState::Eyes;
  } else if (ghost.frightened.flag(state)) {
    read.state = GhostState::Frightened;
  } else if (house != house_outside) {
    read.state = house == house_inside ? GhostState::InHouse : GhostState::Leaving;
  } else {
    read.state = chasing ? GhostState::Chase : GhostState::Scatter;
  }
  return read;
}

} // namespace

std::string_view name_of(GhostMode mode) {
  return std::array{"scatter", "chase", "frightened"}[static_cast<std::size_t>(mode)];
}

Status read_status(const Profile& profile, const board::State& state) {
  if (profile.when.memory_valid && !profile.when.memory_valid.holds(state)) {
    return {};
  }
  const Profile::Game& game = profile.game;
  const bool second = game.turn.flag(state);
  const unsigned eaten = game.dots_eaten.byte(state);
  const Mode mode = mode_of(profile.when, state);
  return {.mode = mode,
          .stage = mode == Mode::Game || mode == Mode::Attract ? stage_of(profile.when, state)
                                                               : Stage::Other,
          .level = game.level.byte(state) + 1U,
          .lives = game.lives.byte(state),
          .score =
              profile.score_format.read(second && game.score2 ? game.score2 : game.score, state),
          .turn = second ? 1U : 0U,
          .dots_eaten = eaten,
          .dots_left = dots_left_in(profile, state, eaten)};
}

Reading read_game(const Profile& profile, const board::State& state) {
  const Profile::Coordinates& coordinates = profile.coordinates;
  Reading reading{read_status(profile, state)};
  reading.player = {coordinates.pixel(profile.player.position.word(state)),
                    coordinates.tile(profile.player.tile.word(state)),
                    coordinates.direction(profile.player.direction.byte(state))};
  reading.phase = profile.phases.index.byte(state);
  reading.phase_timer = profile.phases.timer.word(state);
  const bool chasing = !profile.phases.index || reading.phase % 2 == 1;
  reading.ghost_mode = chasing ? GhostMode::Chase : GhostMode::Scatter;
  if (profile.fright.active.flag(state)) {
    reading.ghost_mode = GhostMode::Frightened;
    reading.fright_left = profile.fright.timer.word(state) / profile.fright.ticks_per_frame;
  }
  for (const Profile::Ghost& ghost : profile.ghosts) {
    reading.ghost_slots[reading.ghost_count++] = ghost_of(ghost, coordinates, state, chasing);
  }
  return reading;
}

} // namespace waka::game
