// A program's RAM, as its profile explains it. Nothing here allocates.
#pragma once

#include "game/profile/profile.hpp"

#include <span>

namespace waka::game {

enum class Mode : u8 {
  Boot,    ///< RAM may still hold the patterns of a memory test.
  Attract, ///< The title and the demo.
  Credit,  ///< Waiting for a start button, or just after it.
  Game,
};

/// What is happening in a game, or in the demo.
enum class Stage : u8 {
  Other,
  Ready,
  Playing,
  Paused, ///< All stands still to show what a ghost was worth.
  Dying,
  Cleared, ///< From the last dot to the next maze, with any intermission.
  GameOver,
};

enum class GhostState : u8 { InHouse, Leaving, Scatter, Chase, Frightened, Eyes };

/// What the ghosts as a group are doing.
enum class GhostMode : u8 { Scatter, Chase, Frightened };

std::string_view name_of(GhostMode mode);

struct Status {
  Mode mode = Mode::Boot;
  Stage stage = Stage::Other;
  unsigned level = 1; ///< 1 to 256
  unsigned lives = 0; ///< Counting the one in play.
  u32 score = 0;      ///< Of the player whose turn it is.
  unsigned turn = 0;  ///< 0 or 1
  unsigned dots_eaten = 0;
  unsigned dots_left = 0; ///< Energizers count as dots.

  /// Whether the actors are loose in the maze.
  bool in_play() const { return stage == Stage::Playing || stage == Stage::Paused; }

  bool operator==(const Status&) const = default;
};

struct Actor {
  Pixel position;
  Tile tile;
  Direction direction = Direction::Right;

  bool operator==(const Actor&) const = default;
};

struct Ghost : Actor {
  GhostState state = GhostState::InHouse;
  bool outside = false; ///< In the maze proper. If not, `look_ahead` is stale.
  bool waiting = false; ///< In the house, whether frightened or not.
  bool reversal_pending = false;
  Tile look_ahead;                             ///< The tile whose centre it reaches next.
  Direction next_direction = Direction::Right; ///< The exit that it will take from there.
  unsigned elroy = 0;                          ///< The stage of its speed-up: 0, 1 or 2.

  bool operator==(const Ghost&) const = default;
};

struct Reading : Status {
  Actor player;
  std::array<Ghost, max_ghosts> ghost_slots{};
  std::size_t ghost_count = 0;
  GhostMode ghost_mode = GhostMode::Scatter;
  unsigned phase = 0;       ///< Even phases scatter, and odd ones chase.
  unsigned phase_timer = 0; ///< Frames since this life or level began, less frightened ones.
  unsigned fright_left = 0; ///< Frames.

  std::span<const Ghost> ghosts() const { return std::span(ghost_slots).first(ghost_count); }

  bool operator==(const Reading&) const = default;
};

Status read_status(const Profile& profile, const board::State& state);

/// The actors mean something only from `Stage::Ready` to `Stage::Dying`.
Reading read_game(const Profile& profile, const board::State& state);

} // namespace waka::game
