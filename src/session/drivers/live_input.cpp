#include "session/drivers/live_input.hpp"

#include "session/session.hpp"

namespace waka::session {

void LiveInput::toggle(board::Controls which) {
  toggles_ ^= which;
  touched_ = true;
}

void LiveInput::poll(Session& session) {
  held_ = panel_->sample();
  touched_ = touched_ || held_ != 0;
  const bool steering = (held_ & board::control::stick) != 0;
  if (steering) {
    session.disengage();
  }
  if (steering || (held_ != 0 && !session.replaying())) {
    session.timeline().discard_future();
  }
}

std::optional<board::Controls> LiveInput::begin_frame(Session& /*session*/) {
  return touched_ ? std::optional<board::Controls>(held_ | toggles_) : std::nullopt;
}

void LiveInput::restarted(Session& session) {
  session.disengage();
  toggles_ = session.state().controls & toggle_switches;
  touched_ = true;
}

} // namespace waka::session
