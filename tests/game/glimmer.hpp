// The bundled game, played by a stick that wanders.
#pragma once

#include "board/machine.hpp"
#include "game/profile/profiles.hpp"
#include "game/state/start.hpp"
#include "romset/romset.hpp"

namespace waka::test {

inline const std::shared_ptr<const game::Profile>& glimmer_profile() {
  static const auto profile = game::find_profile(board::Roms(romset::bundled_game().chips));
  return profile;
}

/// At power-on. `setting` is `NAME=VALUE` for a switch.
inline board::Machine glimmer_machine(std::string_view setting = "hunters=classic") {
  const romset::RomSet set = romset::bundled_game();
  board::Machine machine(set.chips, board::no_outputs);
  board::Switches switches = set.switches;
  game::set_switch(switches, glimmer_profile()->switches, setting);
  machine.set_switches(switches);
  return machine;
}

/// Starts game after game, and turns the stick every so often.
inline board::Controls wander(const board::State& state) {
  const u64 turn = state.frame() / 17 * 0x9E3779B97F4A7C15;
  const auto stick = static_cast<board::Controls>(1U << ((turn ^ turn << 13) >> 62));
  return stick | game::controls_to_start(*glimmer_profile(), state);
}

template <class Runner> void wander_for(Runner& runner, u64 frames) {
  for (u64 frame = 0; frame < frames; ++frame) {
    runner.set_controls(wander(runner.state()));
    runner.run_frame();
  }
}

} // namespace waka::test
