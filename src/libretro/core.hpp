#pragma once

#include "history/raw_state.hpp"
#include "libretro/callbacks.hpp"
#include "libretro/exposed_memory.hpp"
#include "libretro/options.hpp"
#include "session/drivers/control_panel.hpp"
#include "session/drivers/high_score.hpp"
#include "session/drivers/scripted.hpp"
#include "session/hidden_sprites.hpp"
#include "session/session.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace waka::libretro {

/// One set, running in a front end. All that affects later frames is in the saved state, so that
/// rewind and run-ahead are exact: the machine, the control panel and the sound's filters.
class Core {
public:
  Core(const romset::RomSet& set, const Callbacks& frontend);

  void run_frame();
  void reset() { session_.timeline().reset(); }

  static std::size_t state_size();

  /// `bytes` must hold `state_size()`. A state that cannot be loaded is an `InputError`, and
  /// changes nothing.
  void save_state(std::span<u8> bytes);
  void load_state(std::span<const u8> bytes);

  std::span<u8> system_ram() { return system_ram_.bytes(); }

  /// Empty unless it is known where the program keeps its high score.
  std::span<u8> save_ram() { return session_.profile() ? save_ram_.bytes() : std::span<u8>(); }

private:
  void update_options();
  bool note_load(Tick time);
  void send_picture();
  void send_sound();

  const Callbacks* frontend_;
  session::Session session_;
  session::HeldControls pads_;
  session::HighScore high_score_;
  session::HiddenSprites hidden_sprites_;
  history::RawStates states_;
  Options options_;
  session::ControlPanel panel_;
  base::SoundStage sound_stage_;
  SystemRam system_ram_;
  SaveRam save_ram_;
  std::optional<Tick> last_loaded_;
  bool rewinding_ = false;
  std::array<u32, video::upright_width * video::upright_height> pixels_{};
  std::vector<std::int16_t> stereo_;
};

} // namespace waka::libretro
