#include "episode/shared_set.hpp"

#include "game/state/start.hpp"
#include "history/state_layout.hpp"
#include "session/switch_table.hpp"

namespace waka::episode {

SharedSet::SharedSet(session::Program loaded)
    : program(std::move(loaded)), roms(std::make_shared<const board::Roms>(program.set.chips)),
      profile(game::find_profile(*roms, program.profiles)),
      identity(history::identity_of(program.set.chips)), grey(roms->graphics().palette()) {}

bool has_the_stick(const game::Profile& profile, const game::Status& status) {
  return status.mode == game::Mode::Game &&
         (status.stage == game::Stage::Playing || !profile.when.playing);
}

void set_switches(session::Session& session, std::span<const std::string> settings) {
  const session::SwitchTable table(session);
  session::BoardSettings wanted = session.settings();
  for (const std::string& setting : settings) {
    game::set_switch(wanted.switches, table.switches(), setting);
  }
  session.configure(wanted);
}

void begin_play(session::Session& session, unsigned level) {
  const auto profile = session.profile();
  if (!profile || !profile->when.game) {
    throw InputError("no profile says when this program's game begins; give one with profile=");
  }
  const auto status = [&] { return game::read_status(*profile, session.state()); };
  bool old_game = level == 1 && status().mode == game::Mode::Game;
  if (level != 1) {
    session.restart_at_level(level);
  } else if (old_game) {
    session.timeline().reset(); // RAM outlives it, until the program clears that.
  }
  constexpr u64 patience = 6000;
  for (u64 frame = 0; old_game || !has_the_stick(*profile, status()); ++frame) {
    if (frame == patience) {
      throw InputError("the program did not start a game; check its switches, and the [when] table "
                       "of its profile");
    }
    session.timeline().set_controls(game::controls_to_start(*profile, session.state()));
    session.play_frame();
    old_game = old_game && status().mode == game::Mode::Game;
  }
  session.timeline().set_controls(0);
}

board::State start_of_play(const SharedSet& set, std::span<const std::string> switches,
                           unsigned level) {
  session::Session session(set.program, board::no_outputs, history::Keep::Recent);
  set_switches(session, switches);
  begin_play(session, level);
  return session.state();
}

} // namespace waka::episode
