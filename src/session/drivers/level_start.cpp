#include "session/drivers/level_start.hpp"

#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "game/state/start.hpp"

namespace waka::session {

LevelStart::LevelStart(std::shared_ptr<const game::Profile> profile, unsigned level,
                       Tick alone_until)
    : profile_(std::move(profile)), level_(level), alone_until_(alone_until) {
  if (!profile_ || !profile_->start_level.when) {
    throw InputError("no profile says how to start this program at a level; give one that has a "
                     "[start_level] table with --profile");
  }
}

board::Controls LevelStart::steer(history::Timeline& timeline) {
  const board::State& state = timeline.state();
  // RAM outlives a reset, so it speaks of the old game until the program has cleared it.
  if (progress_ == Progress::OldGame &&
      game::read_status(*profile_, state).mode != game::Mode::Game) {
    progress_ = Progress::Starting;
  }
  if (progress_ != Progress::Starting) {
    return 0;
  }
  for (const game::RamWrite write : game::start_level_writes(*profile_, state, level_)) {
    if (level_ == 1) {
      timeline.poke_unmarked(write.address, write.value);
    } else {
      timeline.poke(write.address, write.value);
    }
    progress_ = Progress::Poked;
  }
  return game::controls_to_start(*profile_, state);
}

bool LevelStart::over(const board::State& state) const {
  if (!alone()) {
    return poked();
  }
  return state.now() >= alone_until_ || (poked() && game::read_status(*profile_, state).in_play());
}

} // namespace waka::session
