#include "game/state/high_score_keeper.hpp"

#include "game/state/high_score.hpp"
#include "game/state/reading.hpp"

#include <algorithm>

namespace waka::game {

/// A memory test leaves patterns that look like scores, while the screen may still show a game.
std::optional<HighScoreKeeper::Scores> HighScoreKeeper::trusted_scores(const Profile& profile,
                                                                       const board::State& state) {
  if (state.in_reset() || !can_restore_high_score(profile, state)) {
    return std::nullopt;
  }
  const ScoreFormat& format = profile.score_format;
  return Scores{.high = *read_high_score(profile, state),
                .players = {format.read_valid(profile.game.score, state).value_or(0),
                            format.read_valid(profile.game.score2, state).value_or(0)},
                .in_game = read_status(profile, state).mode == Mode::Game};
}

void HighScoreKeeper::begin_frame(const Profile& profile, const board::State& state) {
  before_ = trusted_scores(profile, state);
}

std::vector<RamWrite> HighScoreKeeper::end_frame(const Profile& profile, const board::State& state,
                                                 bool earned) {
  const std::optional<Scores> after = trusted_scores(profile, state);
  if (!after) {
    return {};
  }
  if (!before_ || after->high < before_->high) {
    return after->high < record_ ? high_score_writes(profile, record_) : std::vector<RamWrite>{};
  }
  const bool in_service = (state.controls & board::control::test) != 0;
  if (!earned || in_service) {
    return {};
  }
  if (!profile.when.game || before_->in_game) {
    note_rise(before_->high, after->high);
  }
  for (std::size_t player = 0; before_->in_game && player < after->players.size(); ++player) {
    note_rise(before_->players[player], std::min(after->players[player], after->high));
  }
  return {};
}

void HighScoreKeeper::note_rise(u32 before, u32 after) {
  if (after > before) {
    record_ = std::max(record_, after);
  }
}

} // namespace waka::game
