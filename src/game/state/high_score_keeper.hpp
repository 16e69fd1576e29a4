#pragma once

#include "game/profile/profile.hpp"

#include <array>
#include <optional>
#include <vector>

namespace waka::game {

/// Gives a program the record that it forgets at every reset, and notes when that is beaten. It
/// looks at one frame at a time, so going back, or loading a state, cannot confuse it.
class HighScoreKeeper {
public:
  explicit HighScoreKeeper(u32 record = 0) : record_(record) {}

  u32 record() const { return record_; }

  void begin_frame(const Profile& profile, const board::State& state);

  /// Returns the pokes to make now. A score counts only if it rose in a frame that was `earned`:
  /// played by a person, with no help. The players' own scores are watched, since the program's
  /// high score may be one that was not earned.
  std::vector<RamWrite> end_frame(const Profile& profile, const board::State& state, bool earned);

private:
  struct Scores {
    u32 high;
    std::array<u32, 2> players;
    bool in_game;
  };

  static std::optional<Scores> trusted_scores(const Profile& profile, const board::State& state);
  void note_rise(u32 before, u32 after);

  u32 record_;
  std::optional<Scores> before_;
};

} // namespace waka::game
