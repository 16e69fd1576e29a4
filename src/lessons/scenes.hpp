// Moments worth showing, found by letting a pilot play any program that has a profile.
#pragma once

#include "session/session.hpp"

namespace waka::lessons {

enum class Scene : u8 {
  Junction, ///< A ghost picks the one exit that is nearest its target.
  Tie,      ///< Two exits are as near as each other.
  Chase,    ///< Every ghost is out of the house, and chasing.
  PhaseChange,
  Energizer,
  // A ghost aims ahead of a player who faces this way. They are in the order of `game::Direction`.
  AimRight,
  AimDown,
  AimLeft,
  AimUp,
};

/// On this level the ghosts leave the house at once, and are never frightened for long.
inline constexpr unsigned busy_level = 9;

/// Begins a game at `level`, with the pilot at the stick until someone takes it.
void begin_game(session::Session& session, unsigned level = busy_level);

/// The pilot plays on from the present until the scene comes, and a little longer. The session then
/// goes back to `lead_frames` before the event, so that running replays it. If the scene does not
/// come in ten minutes of play, that is an `InputError`.
game::GhostEvent find_scene(session::Session& session, Scene scene, u64 lead_frames = 0);

/// The pilot plays on until it next becomes unsafe.
void find_danger(session::Session& session);

/// The pilot plays on for so long.
void play_on(session::Session& session, u64 frames);

} // namespace waka::lessons
