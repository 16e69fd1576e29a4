#pragma once

#include "episode/grey_screen.hpp"
#include "game/state/reading.hpp"
#include "session/session.hpp"

namespace waka::episode {

/// All that episodes of one set have in common. It never changes, so any threads can share it.
struct SharedSet {
  explicit SharedSet(session::Program loaded);

  session::Program program;
  std::shared_ptr<const board::Roms> roms;
  std::shared_ptr<const game::Profile> profile; ///< Null for an unknown program.
  u32 identity;                                 ///< Of the chips, as in a saved state.
  GreyScreen grey;
};

/// Whether the stick has any effect. A profile that does not say when has no pauses.
bool has_the_stick(const game::Profile& profile, const game::Status& status);

/// Applies each `NAME=VALUE`.
void set_switches(session::Session& session, std::span<const std::string> settings);

/// Starts a new game at `level`, from 1 to 256, and runs until the player has the stick.
void begin_play(session::Session& session, unsigned level);

/// The snapshot that a reset restores: that moment, from power-on.
board::State start_of_play(const SharedSet& set, std::span<const std::string> switches,
                           unsigned level);

} // namespace waka::episode
