#pragma once

#include "game/profile/profile.hpp"
#include "history/timeline.hpp"

namespace waka::session {

/// Inserts a coin, presses start, and makes the pokes that begin the game at a level.
class LevelStart {
public:
  /// Throws an `InputError` unless the profile, which may be null, says how. With a time for
  /// `alone_until`, it wants the board to itself until play begins, and gives up at that time.
  LevelStart(std::shared_ptr<const game::Profile> profile, unsigned level, Tick alone_until = 0);

  /// What to hold in the next frame.
  board::Controls steer(history::Timeline& timeline);

  bool alone() const { return alone_until_ != 0; }
  bool poked() const { return progress_ == Progress::Poked; }
  bool over(const board::State& state) const;

private:
  enum class Progress : u8 { OldGame, Starting, Poked };

  std::shared_ptr<const game::Profile> profile_;
  unsigned level_;
  Tick alone_until_;
  Progress progress_ = Progress::OldGame;
};

} // namespace waka::session
