#pragma once

#include "session/session.hpp"

namespace waka::practice {

/// What is shown of a level before its play begins: a second and a half.
inline constexpr u64 lead_in_frames = 90;

/// Takes a timeline that is at the first frame of play back by `lead_in_frames`, or as much of
/// that as READY was shown for.
void go_back_to_ready(const game::Profile& profile, history::Timeline& timeline);

/// A new game of the session's set, with its switches, just before play begins on `level`.
history::SavedState start_of_level(const session::Session& session, unsigned level);

} // namespace waka::practice
