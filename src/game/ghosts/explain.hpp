// Events in words.
#pragma once

#include "game/ghosts/event.hpp"

#include <string>

namespace waka::game {

/// A ghost's name, with a capital.
std::string title_of(const Profile& profile, std::size_t ghost);

/// What a ghost is after, in a few words: "4 tiles ahead of the player". It says no more
/// than the target that was read bears out.
std::string describe_aim(const Profile& profile, const Decision& decision);

/// "Flit", or "Flit and Silk". It is empty if no ghost is known to have done it.
std::string catchers_of(const Profile& profile, const Caught& caught);

/// In one sentence. With `flipped`, its tiles and directions are those of a flipped picture.
std::string explain(const Profile& profile, const GhostEvent& event, bool flipped = false);

} // namespace waka::game
