#pragma once

#include "session/session.hpp"

namespace waka::session {

/// Runs frames for as long as `more` says. Returns false if it still did after `most_frames`.
bool play_while(Session& session, u64 most_frames, const std::function<bool()>& more);

/// After power-on or a reset, runs until the program's self-test is over. Does nothing if no
/// profile says when that is.
void skip_self_test(Session& session);

// These need a profile. Each dismisses the pilot, and throws an `InputError` if it gets nowhere.

/// Resets the board, and runs until the program shows its title or asks for start.
void return_to_title(Session& session);

/// Does what a player would: resets the board if a game is on, then inserts a coin and presses
/// start. It runs until the game has begun.
void start_new_game(Session& session);

} // namespace waka::session
