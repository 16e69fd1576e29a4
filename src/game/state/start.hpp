// Starting a game, at any level, with nobody at the controls. Call these between frames.
#pragma once

#include "game/profile/profile.hpp"

namespace waka::game {

inline constexpr unsigned last_level = 256;

/// What to hold in the next frame so that a one-player game starts: the coin switch, and then the
/// start button. Nothing once a game is on.
board::Controls controls_to_start(const Profile& profile, const board::State& state);

/// The pokes that make a game which is just starting begin at `level`, from 1 to 256. They are
/// empty until the frame at which to make them, and always if `profile.start_level.when` is.
std::vector<RamWrite> start_level_writes(const Profile& profile, const board::State& state,
                                         unsigned level);

} // namespace waka::game
