// Events in words.
#pragma once

#include "game/ghosts/event.hpp"

#include <string>

namespace waka::game {

/// A ghost's name, with a capital.
std::string title_of(const Profile& profile, std::size_t ghost);

/// What a ghost is after, in a few words: "4 tiles ahead of the player".
std::string describe_aim(const Profile& profile, const Decision& decision);

/// In one sentence.
std::string explain(const Profile& profile, const GhostEvent& event);

} // namespace waka::game
