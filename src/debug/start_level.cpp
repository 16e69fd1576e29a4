#include "debug/start_level.hpp"

#include "base/error.hpp"
#include "game/state/reading.hpp"
#include "game/state/start.hpp"

namespace waka::debug {
namespace {

/// Long enough for a memory test, a coin and an opening tune.
constexpr u64 patience_frames = 3000;

/// Runs frame after frame while `prepare`, which is called before each, asks for more.
bool run_while(history::Timeline& timeline, const auto& prepare) {
  for (u64 frame = 0; frame < patience_frames; ++frame) {
    if (!prepare()) {
      return true;
    }
    timeline.run_frame();
    timeline.take_sound();
  }
  return false;
}

} // namespace

void start_at_level(history::Timeline& timeline, const game::Profile& profile, unsigned level) {
  if (!profile.start_level.when) {
    throw InputError("this program's profile does not say how to start at a level");
  }
  const board::State& state = timeline.state();
  timeline.set_controls(0);
  timeline.reset();
  // RAM outlives a reset, so it speaks of the old game until the program has cleared it.
  run_while(timeline, [&] { return game::read_status(profile, state).mode == game::Mode::Game; });
  const bool started = run_while(timeline, [&] {
    const auto writes = game::start_level_writes(profile, state, level);
    for (const game::RamWrite& write : writes) {
      timeline.poke(write.address, write.value);
    }
    timeline.set_controls(writes.empty() ? game::controls_to_start(profile, state) : 0);
    return writes.empty();
  });
  if (!started) {
    throw InputError("the program did not start a game; check its switches");
  }
  run_while(timeline, [&] { return !game::read_status(profile, state).in_play(); });
}

} // namespace waka::debug
