#pragma once

#include "session/hooks.hpp"

namespace waka::session {

/// Inserts a coin, presses start, and makes the pokes that begin the game at a level.
class LevelStart final : public Driver {
public:
  /// Throws an `InputError` unless the profile, which may be null, says how.
  LevelStart(std::shared_ptr<const game::Profile> profile, unsigned level);

  std::optional<board::Controls> begin_frame(Session& session) override;

  bool done() const { return progress_ == Progress::Done; }

  /// Whether it is done, and the actors are loose in the maze.
  bool playing(const board::State& state) const;

private:
  enum class Progress : u8 { OldGame, Starting, Done };

  std::shared_ptr<const game::Profile> profile_;
  unsigned level_;
  Progress progress_ = Progress::OldGame;
};

} // namespace waka::session
