// The original's profile, and its recordings.
#pragma once

#include "game/profile/profiles.hpp"
#include "support/recordings.hpp"

namespace waka::test {

inline const game::Profile& original() {
  static const auto profile = game::find_profile(board::Roms(stand_in_for_original()));
  if (!profile) {
    throw std::runtime_error("the stand-in for the original was not recognised");
  }
  return *profile;
}

/// As that frame of the timeline ends.
inline const board::State& state_at(u64 frame) {
  return recorded_timeline()[frame - 1].state;
}

} // namespace waka::test
