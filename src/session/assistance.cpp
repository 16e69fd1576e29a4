// Which games can set a record, and which are worth keeping. The timeline marks edits and going
// back as they happen. Here are the other kinds of help, and the end of the mark.
#include "game/state/reading.hpp"
#include "session/session.hpp"

namespace waka::session {

bool Session::assisted() const {
  return timeline_.assisted() || timeline_.has_future() || watched_ || being_helped();
}

bool Session::worth_keeping() const {
  return played_ && !state().in_reset() && game_may_be_on();
}

history::SavedState Session::saved_game() const {
  history::SavedState saved = timeline_.saved_state();
  if (assisted() && !timeline_.assisted()) {
    saved.amendments.push_back({timeline_.now(), history::Event::Kind::Assisted, 0, 1});
  }
  return saved;
}

/// Where no profile says when a game ends, only a reset is sure to end one.
bool Session::game_may_be_on() const {
  if (!profile() || !profile()->when.game) {
    return !state().in_reset();
  }
  return game::read_status(*profile(), state()).mode == game::Mode::Game;
}

/// These outlast a game, and so mark the next one too.
bool Session::being_helped() const {
  const board::Machine& origin = timeline_.origin();
  const bool patched = machine().shared_roms() != origin.shared_roms() &&
                       machine().roms().chips() != origin.roms().chips();
  return patched || (state().controls & board::control::rack) != 0 ||
         std::ranges::any_of(drivers_, &Driver::assists);
}

/// As a frame begins. The mark lasts to the end of the game, for both players.
void Session::mark_assistance() {
  if (autopilot_ || being_helped()) {
    timeline_.set_assisted(true);
  } else if (assisted() && !game_may_be_on()) {
    timeline_.set_assisted(false);
    watched_ = false;
  }
}

} // namespace waka::session
