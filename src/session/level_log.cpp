#include "session/level_log.hpp"

namespace waka::session {
namespace {

/// Enough for a dozen levels. A level that is rewound into from further on is not known whole.
constexpr std::size_t most_entries = 4000;

} // namespace

LevelLog::Entry LevelLog::Entry::at(u64 later_frame) const {
  Entry later = *this;
  later.frame = later_frame;
  if (turn && players.at(*turn)) {
    later.players.at(*turn) = players.at(*turn)->after(static_cast<unsigned>(later_frame - frame));
  }
  return later;
}

void LevelLog::Entry::retire(unsigned player) {
  if (const auto tally = std::exchange(players.at(player), std::nullopt)) {
    earlier_points.at(player) = earlier_points.at(player).value_or(0) + tally->points();
  }
}

LevelLog::Entry LevelLog::entry_at(u64 frame) const {
  if (!entries_.empty() && entries_.back().frame <= frame) {
    return entries_.back().at(frame);
  }
  const auto after = std::ranges::upper_bound(entries_, frame, {}, &Entry::frame);
  return after == entries_.begin() ? Entry{frame} : std::prev(after)->at(frame);
}

std::optional<game::LevelTally> LevelLog::present() const {
  const Entry entry = entry_at(session_->state().frames_done());
  return entry.turn ? entry.players.at(*entry.turn) : std::nullopt;
}

std::optional<u64> LevelLog::points(unsigned player) const {
  Entry entry = entry_at(session_->state().frames_done());
  entry.retire(player);
  return entry.earlier_points.at(player);
}

void LevelLog::frame_ended(const board::State& state) {
  const game::Profile* profile = session_->profile().get();
  if (!profile) {
    return;
  }
  const u64 frame = state.frames_done();
  while (!entries_.empty() && entries_.back().frame >= frame) {
    entries_.pop_back();
  }
  while (!cleared_.empty() && cleared_.back().frame >= frame) {
    cleared_.pop_back();
  }

  const Entry before = entry_at(frame - 1);
  Entry entry = before;
  entry.frame = frame;
  const game::Reading now = game::read_game(*profile, state);
  entry.turn = now.mode == game::Mode::Game ? std::optional(now.turn) : std::nullopt;
  const bool game_over = entry.game_over = now.stage == game::Stage::GameOver;
  if (entry.turn && !before.turn) {
    entry.earlier_points = {};
  }
  std::optional<game::LevelTally>& tally = entry.players.at(now.turn);
  const bool counting = entry.turn && tally && !tally->cleared();
  if (!entry.turn) {
    entry.retire(0);
    entry.retire(1);
  } else if (counting) {
    tally->update(*profile, state, now);
  } else if (now.in_play() && (!tally || tally->level() != now.level)) {
    entry.retire(now.turn);
    entry.earlier_points.at(now.turn) = entry.earlier_points.at(now.turn).value_or(now.score);
    tally.emplace(*profile, state);
  }

  if (entry != before.at(frame)) {
    entries_.push_back(entry);
  }
  if (entries_.size() > most_entries) {
    entries_.pop_front();
  }
  if (counting && tally->cleared()) {
    cleared_.push_back({*tally, frame});
  }
  if (on_ended_ && counting && (tally->cleared() || (game_over && !before.game_over))) {
    on_ended_(*tally);
  }
}

void LevelLog::restarting() {
  entries_.clear();
  cleared_.clear();
}

} // namespace waka::session
