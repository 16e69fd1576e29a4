#pragma once

#include "game/profile/profile.hpp"
#include "history/timeline.hpp"

namespace waka::debug {

/// Resets the board, starts a one-player game at `level` (1 to 256), and runs until play begins.
/// All of it is logged, so it can be rewound. Throws an `InputError` if the program cannot do it.
void start_at_level(history::Timeline& timeline, const game::Profile& profile, unsigned level);

} // namespace waka::debug
