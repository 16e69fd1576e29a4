#pragma once

#include "session/session.hpp"

namespace waka::practice {

/// Takes a timeline that is at the first frame of play back by a second and a half, or as much of
/// that as READY was shown for.
void go_back_to_ready(const game::Profile& profile, history::Timeline& timeline);

/// A new game of the session's set, with its switches, just before play begins on `level`.
history::SavedState start_of_level(const session::Session& session, unsigned level);

} // namespace waka::practice
