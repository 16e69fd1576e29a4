#include "game/state/high_score_keeper.hpp"

#include "game/state/high_score.hpp"

#include <algorithm>

namespace waka::game {
namespace {

/// A memory test leaves patterns that look like scores, while the screen may still show a game.
std::optional<u32> trusted_score(const Profile& profile, const board::State& state) {
  if (state.in_reset() || !can_restore_high_score(profile, state)) {
    return std::nullopt;
  }
  return read_high_score(profile, state);
}

} // namespace

void HighScoreKeeper::begin_frame(const Profile& profile, const board::State& state) {
  before_ = trusted_score(profile, state);
}

std::vector<RamWrite> HighScoreKeeper::end_frame(const Profile& profile, const board::State& state,
                                                 bool earned) {
  const std::optional<u32> after = trusted_score(profile, state);
  if (!after) {
    return {};
  }
  if (!before_ || *after < *before_) {
    return *after < record_ ? high_score_writes(profile, record_) : std::vector<RamWrite>{};
  }
  const bool in_service = (state.controls & board::control::test) != 0;
  if (*after > *before_ && earned && !in_service) {
    record_ = std::max(record_, *after);
  }
  return {};
}

} // namespace waka::game
