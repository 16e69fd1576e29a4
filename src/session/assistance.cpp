// Which games can set a record, and which are worth keeping. The timeline marks edits and going
// back as they happen. Here are the other kinds of help, and the end of the mark.
#include "game/state/reading.hpp"
#include "session/session.hpp"

namespace waka::session {

using history::Standing;

bool Session::assisted() const {
  return timeline_.assisted() || timeline_.has_future() || watched_ || being_helped();
}

bool Session::switches_moved() const {
  return !starting_up() && state().switches != switches_at_start_;
}

bool Session::worth_keeping() const {
  return played_ && !state().in_reset() && game_may_be_on();
}

history::SavedState Session::saved_game() const {
  history::SavedState saved = timeline_.saved_state();
  saved.set_standing(assisted() ? Standing::Assisted : Standing::Plain);
  return saved;
}

void Session::set_clean_mode(bool on) {
  if (on && !(profile() && profile()->when.game)) {
    throw InputError("clean mode needs a profile that says when a game is on");
  }
  if (on && !clean_mode_) {
    disengage();
    timeline_.discard_future();
    for (const game::Cheat& cheat : Cheats::offered(*this)) {
      cheats_.set(*this, cheat.name, false);
    }
    awaits_clean_game_ = false;
  }
  if (!on && clean_mode_ && timeline_.standing() == Standing::Clean) {
    timeline_.set_standing(Standing::Plain);
  }
  clean_mode_ = on;
}

void Session::refuse_if_clean(std::string_view help) const {
  if (clean_mode_) {
    throw InputError(std::string("clean mode locks ").append(help));
  }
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
  const bool was_clean = timeline_.standing() == Standing::Clean;
  const bool between_games = (clean_mode_ || was_clean || assisted()) && !game_may_be_on();
  const bool may_be_clean = clean_mode_ && !switches_moved();
  const bool begins_clean = std::exchange(awaits_clean_game_, between_games) && may_be_clean;
  if (autopilot_ || being_helped()) {
    timeline_.set_standing(Standing::Assisted);
  } else if (between_games) {
    timeline_.set_standing(Standing::Plain);
    watched_ = false;
  } else if (was_clean && !may_be_clean) {
    timeline_.set_standing(Standing::Plain);
  } else if (begins_clean && !assisted()) {
    timeline_.set_standing(Standing::Clean);
  }
}

} // namespace waka::session
