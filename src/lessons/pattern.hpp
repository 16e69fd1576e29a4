#pragma once

#include "game/state/reading.hpp"
#include "session/session.hpp"

namespace waka::lessons {

/// Whether a pattern works: the moves of one game, made again in another that starts later.
class PatternTrial {
public:
  struct Frame {
    board::Controls controls = 0;
    game::Reading game;
    u16 random = 0; ///< The program's generator.
  };

  /// Starts a game, and learns the pilot's moves until a while after its first energizer.
  explicit PatternTrial(session::Session& session);

  /// Resets the board, waits on the title page, starts a game and makes the same moves. The session
  /// then goes back to a little before the energizer, so that running replays the rest.
  void repeat(session::Session& session, u64 wait_frames);

  /// How many frames of the moves had been made in this state of the second game, if it is one.
  std::optional<std::size_t> progress(const board::State& state) const;

  /// The first game, after each frame.
  std::span<const Frame> frames() const { return frames_; }

  /// The first of those frames in which any actor of the second game was somewhere else.
  std::optional<std::size_t> parting() const { return parting_; }

private:
  std::vector<Frame> frames_;
  std::size_t first_fright_ = 0;
  u64 repeated_from_ = 0; ///< In frames since power-on.
  std::optional<std::size_t> parting_;
};

} // namespace waka::lessons
