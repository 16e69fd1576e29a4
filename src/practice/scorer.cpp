#include "practice/scorer.hpp"

#include "history/stride.hpp"
#include "practice/level_start.hpp"

namespace waka::practice {

Scorer::Scorer(session::Session& session, Listener listener)
    : session_(&session), listener_(std::move(listener)),
      levels_(session, [this](const game::LevelTally& tally) { level_cleared(tally); }) {
  session.attach(static_cast<Driver&>(*this));
  session.attach(static_cast<Recorder&>(*this));
  session.attach(levels_);
}

League Scorer::league() const {
  return {history::pack_switches(session_->state().switches),
          session_->assisted() || session_->switches_moved() || (game_ && game_->helped)};
}

Record Scorer::blank(Record::Kind kind) const {
  const League own = league();
  return {.kind = kind,
          .league = own,
          .clean = !own.assisted && session_->timeline().standing() == history::Standing::Clean};
}

void Scorer::restarting() {
  game_.reset();
  just_loaded_ = true;
}

/// RAM outlives a reset, so the game may seem to go on for a while, and then to end.
void Scorer::poll(session::Session& session) {
  if (game_ && session.state().in_reset()) {
    game_->counts = false;
  }
}

void Scorer::frame_ended(const board::State& state) {
  const bool loaded = std::exchange(just_loaded_, false);
  const game::Profile* profile = session_->profile().get();
  if (!profile || !profile->when.game) {
    return;
  }
  const game::Status status = game::read_status(*profile, state);
  if (game_ && state.now() < game_->began) {
    game_.reset();
  }
  if (status.mode != game::Mode::Game) {
    if (game_ && game_->counts && status.mode != game::Mode::Boot) {
      game_ended(*game_);
    }
    game_.reset();
    return;
  }
  if (!game_) {
    game_ = {history::frames_before(state.now(), 1),
             loaded && (status.score > 0 || status.in_play())};
  }
  game_->helped = game_->helped || session_->switches_moved();
  game_->counts = game_->counts && session_->pilot() == nullptr && !session_->replaying();
  Player& player = game_->players.at(status.turn);
  if (status.in_play() && player.level != status.level) {
    // After a rewind into an earlier level, its start is no longer known.
    player.level_began = status.level > player.level
                             ? history::frames_before(state.now(), lead_in_frames)
                             : game_->began;
    player.level = status.level;
  }
}

void Scorer::level_cleared(const game::LevelTally& tally) {
  if (!game_ || !game_->counts || !tally.whole() || !tally.cleared() || tally.missed().dots > 0) {
    return;
  }
  const game::Profile& profile = *session_->profile();
  Record record = blank(Record::Kind::Level);
  record.level = tally.level();
  record.points = tally.points();
  record.splits = tally.splits();
  record.splits.back() = tally.frames();
  record.perfect = profile.points && tally.perfect();
  const Player& player = game_->players.at(game::read_status(profile, session_->state()).turn);
  listener_(record, std::max(player.level_began, game_->began));
}

void Scorer::game_ended(const Game& game) {
  for (unsigned player = 0; player < game.players.size(); ++player) {
    if (const u64 points = levels_.points(player).value_or(0); points > 0) {
      Record record = blank(Record::Kind::Game);
      record.level = game.players.at(player).level;
      record.points = points;
      listener_(record, game.began);
    }
  }
}

} // namespace waka::practice
