#include "session/landmarks.hpp"

#include "game/state/reading.hpp"
#include "session/session.hpp"

namespace waka::session {
namespace {

Landmarks::Period period_of(const game::Reading& game) {
  using enum Landmarks::Period;
  if (!game.in_play()) {
    return game.stage == game::Stage::Dying ? Death : Idle;
  }
  switch (game.ghost_mode) {
  case game::GhostMode::Scatter: return Scatter;
  case game::GhostMode::Chase: return Chase;
  default: return Frightened;
  }
}

template <class Mark> std::span<const Mark> marks_until(const std::vector<Mark>& marks, Tick last) {
  return {marks.begin(), std::ranges::upper_bound(marks, last, {}, &Mark::time)};
}

} // namespace

std::span<const Landmarks::Band> Landmarks::bands() const {
  return marks_until(bands_, session_->timeline().latest());
}

std::span<const Landmarks::Turn> Landmarks::reversals() const {
  return marks_until(reversals_, session_->timeline().latest());
}

void Landmarks::ghost_event(const game::GhostEvent& event, const board::State& /*state*/) {
  if (const auto* reversal = event.as<game::Reversal>()) {
    this_frame_.push_back({event.time, reversal->ghost});
  }
}

void Landmarks::frame_ended(const board::State& state) {
  // A frame comes here once, so any marks from its end onwards are of a future that was discarded.
  const Tick edge = board::end_of_frame(state.frames_done());
  bands_.resize(marks_until(bands_, edge - 1).size());
  reversals_.resize(marks_until(reversals_, edge - 1).size());

  reversals_.insert(reversals_.end(), this_frame_.begin(), this_frame_.end());
  this_frame_.clear();
  const auto& profile = session_->profile();
  const Period period = profile ? period_of(game::read_game(*profile, state)) : Period::Idle;
  if (bands_.empty() || bands_.back().period != period) {
    bands_.push_back({state.now(), period});
  }
}

void Landmarks::restarting() {
  bands_.clear();
  reversals_.clear();
}

} // namespace waka::session
