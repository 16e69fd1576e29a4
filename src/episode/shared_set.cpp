#include "episode/shared_set.hpp"

#include "history/state_layout.hpp"
#include "session/new_game.hpp"
#include "session/switch_table.hpp"

namespace waka::episode {

SharedSet::SharedSet(session::Program loaded)
    : program(std::move(loaded)), roms(std::make_shared<const board::Roms>(program.set.chips)),
      profile(game::find_profile(*roms, program.profiles, program.set.parent_chips.get())),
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
  if (level == 1) {
    session::start_new_game(session);
  } else {
    session.restart_at_level(level);
  }
  const auto waiting = [&] {
    return !has_the_stick(*profile, game::read_status(*profile, session.state()));
  };
  constexpr u64 longest_opening = 6000;
  if (!session::play_while(session, longest_opening, waiting)) {
    throw InputError("a game started, but play did not begin; check `playing` in the [when] table "
                     "of the program's profile");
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
