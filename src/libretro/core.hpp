#pragma once

#include "board/machine.hpp"
#include "game/profile/profile.hpp"
#include "history/raw_state.hpp"
#include "libretro/callbacks.hpp"
#include "libretro/exposed_memory.hpp"
#include "libretro/options.hpp"
#include "play/input/control_panel.hpp"
#include "romset/romset.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace waka::libretro {

/// One set, running in a front end. All that affects later frames is in the saved state, so that
/// rewind and run-ahead are exact: the machine, the control panel and the sound's DC level.
class Core {
public:
  Core(const romset::RomSet& set, const Callbacks& frontend);

  void run_frame();
  void reset() { machine_.reset(); }

  static std::size_t state_size();

  /// `bytes` must hold `state_size()`. A state that cannot be loaded is an `InputError`, and
  /// changes nothing.
  void save_state(std::span<u8> bytes);
  void load_state(std::span<const u8> bytes);

  std::span<u8> system_ram() { return system_ram_.bytes(); }

  /// Empty unless it is known where the program keeps its high score.
  std::span<u8> save_ram() { return profile_ ? save_ram_.bytes() : std::span<u8>(); }

private:
  void update_options();
  void emulate_frame();
  void send_picture();
  void send_sound();

  const Callbacks* frontend_;
  board::Machine machine_;
  board::Switches factory_switches_;
  std::shared_ptr<const game::Profile> profile_;
  history::RawStates states_;
  Options options_;
  play::ControlPanel panel_;
  u32 dc_level_ = 0;
  SystemRam system_ram_;
  SaveRam save_ram_;
  std::array<u32, video::upright_width * video::upright_height> pixels_{};
  std::vector<std::int16_t> stereo_;
};

} // namespace waka::libretro
