#pragma once

#include "game/profile/profile.hpp"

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

  /// Returns the pokes to make now. A new record counts only if the frame was `earned`: played by
  /// a person, and not by a replay or an autopilot.
  std::vector<RamWrite> end_frame(const Profile& profile, const board::State& state, bool earned);

private:
  u32 record_;
  std::optional<u32> before_;
};

} // namespace waka::game
