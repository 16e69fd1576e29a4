#include "session/drivers/high_score.hpp"

#include "session/session.hpp"

namespace waka::session {

std::optional<board::Controls> HighScore::begin_frame(Session& session) {
  if (session.profile()) {
    keeper_.begin_frame(*session.profile(), session.state());
    begun_frame_ = session.state().frame();
  }
  return std::nullopt;
}

void HighScore::end_frame(Session& session) {
  const board::State& state = session.state();
  if (begun_frame_ != state.frames_done()) {
    return; // The frame was a replay's last, or the program is unknown.
  }
  const game::Profile& profile = *session.profile();
  const bool earned = !replayed_ && !session.timeline().assisted();
  for (const game::RamWrite write : keeper_.end_frame(profile, state, earned)) {
    session.timeline().poke(write.address, write.value);
  }
  replayed_ = replayed_ && game::read_status(profile, state).mode == game::Mode::Game;
}

void HighScore::restarted(Session& session) {
  replayed_ = replayed_ || session.timeline().has_future();
  begun_frame_ = 0;
}

} // namespace waka::session
