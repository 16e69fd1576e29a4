#include "session/new_game.hpp"

#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "session/drivers/scripted.hpp"

namespace waka::session {
namespace {

/// Long enough for any memory test.
constexpr u64 title_patience = 6000;

constexpr u64 frames_to_wipe_ram = 300;

game::Mode mode_of(const Session& session) {
  if (!session.profile()) {
    throw InputError("no profile says when this program's game begins; insert a coin, and press "
                     "start");
  }
  return game::read_status(*session.profile(), session.state()).mode;
}

void let_go(Session& session) {
  session.disengage();
  session.timeline().set_controls(0);
}

} // namespace

bool play_while(Session& session, u64 most_frames, const std::function<bool()>& more) {
  for (u64 frame = 0; more(); ++frame) {
    if (frame == most_frames) {
      return false;
    }
    session.play_frame();
  }
  return true;
}

void skip_self_test(Session& session) {
  if (session.profile() && (session.state().controls & board::control::test) == 0) {
    // RAM outlives a reset, so it speaks of the old game until the test has reached it.
    play_while(session, frames_to_wipe_ram, [&] { return mode_of(session) != game::Mode::Boot; });
    play_while(session, title_patience, [&] { return mode_of(session) == game::Mode::Boot; });
  }
}

void return_to_title(Session& session) {
  const auto is_busy = [&] {
    return mode_of(session) == game::Mode::Boot || mode_of(session) == game::Mode::Game;
  };
  let_go(session);
  session.timeline().reset();
  if (!play_while(session, title_patience, is_busy)) {
    throw InputError("the program did not come to its title; check its switches");
  }
}

void start_new_game(Session& session) {
  if (mode_of(session) == game::Mode::Game) {
    return_to_title(session);
  }
  let_go(session);
  GameStarter starter;
  session.attach(starter);
  const bool began =
      play_while(session, title_patience, [&] { return mode_of(session) != game::Mode::Game; });
  session.detach(starter);
  let_go(session);
  if (!began) {
    throw InputError("the program did not start a game; check its switches");
  }
}

} // namespace waka::session
