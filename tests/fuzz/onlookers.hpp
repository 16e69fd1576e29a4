// Running a machine that came from outside, and everything that looks at one.
#pragma once

#include "game/profile/profile.hpp"
#include "history/timeline.hpp"

#include <memory>

namespace waka::fuzz {

/// The bundled game, a moment after its ghosts have begun to move.
const board::Machine& game_in_play();

/// Steps, runs to the end of two frames with the picture and the sound, and goes back.
void run_briefly(history::Timeline& timeline);

/// Has the readings, the observer, the scoreboard, the overlay and both pilots look through
/// `profile`, which need not fit the machine.
void look_on(const std::shared_ptr<const game::Profile>& profile, const board::Machine& machine);

} // namespace waka::fuzz
