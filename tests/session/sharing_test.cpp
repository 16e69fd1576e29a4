// New games, the landmarks of a timeline, and links to its moments.
#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "history/envelope.hpp"
#include "session/landmarks.hpp"
#include "session/links.hpp"
#include "session/new_game.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::session {
namespace {

/// Glimmer with other colours, which is no longer the bundled game.
Program recoloured_glimmer() {
  romset::RomSet set = romset::bundled_game();
  set.name = "recoloured";
  set.chips.graphics.palette[1] ^= 1;
  return {set};
}

void pilot_frames(Session& session, u64 frames) {
  session.engage({.endless = true});
  play_while(session, frames, [] { return true; });
}

void check_link_leads_to(const Session& sender, const base::Bytes& link) {
  Session receiver({sender.set()});
  receiver.load_replay(link, "the link");
  CHECK(receiver.advance(history::never) == Stop::ReplayEnded);
  CHECK(receiver.state() == sender.state());
  CHECK(receiver.machine().picture() == sender.machine().picture());
}

TEST_CASE("a new game begins afresh and unassisted, whatever was going on") {
  Session session({romset::bundled_game()}, board::no_outputs);
  pilot_frames(session, GENERATE(0, 900));
  start_new_game(session);
  play_while(session, 120, [] { return true; });
  const game::Status status = game::read_status(*session.profile(), session.state());
  CHECK(status.mode == game::Mode::Game);
  CHECK(status.score == 0);
  CHECK(session.pilot() == nullptr);
  CHECK_FALSE(session.timeline().assisted());
}

TEST_CASE("landmarks follow the game, and go with a future that is discarded") {
  Session session({romset::bundled_game()}, board::no_outputs);
  Landmarks landmarks(session);
  session.attach(landmarks);
  start_new_game(session);
  play_while(session, 3000, [] { return true; }); // Nobody steers, so the player is caught.
  using enum Landmarks::Period;
  const std::vector bands(landmarks.bands().begin(), landmarks.bands().end());
  REQUIRE(bands.size() > 4);
  CHECK(bands[0].period == Idle);
  CHECK(bands[1].period == Scatter);
  CHECK(bands[2].period == Chase);
  CHECK(bands[3].period == Death);
  REQUIRE_FALSE(landmarks.reversals().empty());
  CHECK(landmarks.reversals().front().time >= bands[2].time);

  session.seek(bands[1].time);
  CHECK(landmarks.bands().size() == bands.size());
  session.timeline().reset();
  CHECK(landmarks.bands().size() == 2);
  play_while(session, 3000, [&] { return session.timeline().now() < bands[3].time; });
  CHECK(std::ranges::count(landmarks.bands(), Death, &Landmarks::Band::period) == 0);
}

TEST_CASE("a link to the bundled game is short, and leads to the very T-state") {
  Session session({romset::bundled_game()});
  pilot_frames(session, GENERATE(0, 1500));
  session.advance(session.timeline().now() + 1234);
  const base::Bytes link = Links().make(session);
  CHECK(link.size() < 3000);
  check_link_leads_to(session, link);
}

TEST_CASE("a link to another set holds only what was done to it, even after a resume") {
  Session before(recoloured_glimmer());
  pilot_frames(before, 700);
  Session session(recoloured_glimmer());
  Links links;
  session.attach(links);
  session.load_state(before.save_state());
  CHECK_THROWS_WITH(links.make(session), test::contains("saved state"));
  links.set_prologue(session, Links().from_power_on(before));
  pilot_frames(session, 300);
  const base::Bytes link = links.make(session);
  check_link_leads_to(session, link);

  const base::Bytes body = history::unseal(history::FileKind::Replay, link).body;
  const auto& program = session.set().chips.program;
  for (auto piece = program.begin(); piece != program.end(); piece += 16) {
    if (std::set<u8>(piece, piece + 16).size() > 4) {
      REQUIRE(std::search(body.begin(), body.end(), piece, piece + 16) == body.end());
    }
  }
  CHECK(history::decode_replay(link, session.timeline().origin(), {}).start.state().now() == 0);

  CHECK_THROWS_AS(links.set_prologue(session, link), InputError);
  board::Chips patched = session.set().chips;
  patched.program.back() ^= 1;
  session.patch(patched);
  CHECK_THROWS_WITH(links.make(session), test::contains("patched"));
}

} // namespace
} // namespace waka::session
