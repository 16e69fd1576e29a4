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
  for (const game::RamWrite write :
       keeper_.end_frame(*session.profile(), state, !session.assisted())) {
    session.timeline().poke_unmarked(write.address, write.value);
  }
}

void HighScore::restarted(Session& /*session*/) {
  begun_frame_ = 0;
}

} // namespace waka::session
