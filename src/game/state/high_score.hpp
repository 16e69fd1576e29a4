// Carrying a high score from one power-on to the next. Call these at the end of a frame.
#pragma once

#include "game/profile/profile.hpp"

namespace waka::game {

/// Whether the program has got far enough for a restored score to last. Restore at the first such
/// frame after each reset.
bool can_restore_high_score(const Profile& profile, const board::State& state);

/// The score, unless it is unsafe to save: the profile knows of none, or the program is starting.
std::optional<u32> read_high_score(const Profile& profile, const board::State& state);

/// The pokes that restore a score, in RAM and on the screen.
std::vector<RamWrite> high_score_writes(const Profile& profile, u32 score);

} // namespace waka::game
