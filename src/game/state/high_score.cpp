#include "game/state/high_score.hpp"

#include "game/state/reading.hpp"

namespace waka::game {

bool can_restore_high_score(const Profile& profile, const board::State& state) {
  return profile.high_score.restore_when.holds(state) && read_high_score(profile, state);
}

std::optional<u32> read_high_score(const Profile& profile, const board::State& state) {
  const bool knows_modes = profile.when.attract || profile.when.game;
  if (knows_modes && read_status(profile, state).mode == Mode::Boot) {
    return std::nullopt;
  }
  return profile.score_format.read_valid(profile.high_score.value, state);
}

std::vector<RamWrite> high_score_writes(const Profile& profile, u32 score) {
  const Profile::HighScore& rules = profile.high_score;
  std::vector<RamWrite> writes = profile.score_format.writes(rules.value, score);
  // Leading zeros are blank, but for the last two. A score of zero is not shown at all.
  const u32 highest = profile.score_format.highest();
  const std::size_t digits = std::to_string(highest).size();
  u32 rest = std::min(score, highest);
  for (std::size_t i = 0; rules.digits && score != 0 && i < digits; ++i, rest /= 10) {
    const u8 tile = rest == 0 && i >= 2 ? rules.blank_tile : low_byte(rules.zero_tile + rest % 10);
    writes.push_back({(rules.digits + i).address, tile});
  }
  return writes;
}

} // namespace waka::game
