#include "game/state/high_score.hpp"

#include "game/state/reading.hpp"

namespace waka::game {
namespace {

constexpr std::size_t score_bytes = 3;
constexpr u32 highest_score = 999'999;

} // namespace

bool can_restore_high_score(const Profile& profile, const board::State& state) {
  return profile.high_score.restore_when.holds(state) && read_high_score(profile, state);
}

std::optional<u32> read_high_score(const Profile& profile, const board::State& state) {
  const bool knows_modes = profile.when.attract || profile.when.game;
  if (knows_modes && read_status(profile, state).mode == Mode::Boot) {
    return std::nullopt;
  }
  return read_valid_score(profile.high_score.value, state);
}

std::optional<u32> read_valid_score(Variable value, const board::State& state) {
  if (!value) {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < score_bytes; ++i) {
    if (const u8 digits = (value + i).byte(state); digits > 0x99 || (digits & 0xF) > 9) {
      return std::nullopt;
    }
  }
  return read_score(value, state);
}

std::vector<RamWrite> high_score_writes(const Profile& profile, u32 score) {
  const Profile::HighScore& rules = profile.high_score;
  std::vector<RamWrite> writes;
  u32 rest = std::min(score, highest_score);
  for (std::size_t i = 0; rules.value && i < score_bytes; ++i, rest /= 100) {
    writes.push_back({(rules.value + i).address, low_byte(rest / 10 % 10 << 4 | rest % 10)});
  }
  // Leading zeros are blank, but for the last two. A score of zero is not shown at all.
  rest = std::min(score, highest_score);
  for (std::size_t i = 0; rules.digits && score != 0 && i < 2 * score_bytes; ++i, rest /= 10) {
    const u8 tile = rest == 0 && i >= 2 ? rules.blank_tile : low_byte(rules.zero_tile + rest % 10);
    writes.push_back({(rules.digits + i).address, tile});
  }
  return writes;
}

} // namespace waka::game
