#pragma once

#include <libretro.h>

#include <optional>
#include <string>
#include <string_view>

namespace waka::libretro {

/// The program that loaded the core, as the callbacks that it gave.
struct Callbacks {
  retro_environment_t environment = nullptr;
  retro_video_refresh_t show_picture = nullptr;
  retro_audio_sample_batch_t play_sound = nullptr;
  retro_input_poll_t poll_input = nullptr;
  retro_input_state_t input_state = nullptr;

  /// Returns whether the front end understood.
  template <class T> bool tell(unsigned command, T value) const {
    return environment(command, &value);
  }

  template <class T> std::optional<T> ask(unsigned command, T answer = {}) const {
    return environment(command, static_cast<void*>(&answer)) ? std::optional(answer) : std::nullopt;
  }

  /// Writes all of `text` to the log, and shows its first line on the screen.
  void report(retro_log_level level, std::string_view text) const;
};

} // namespace waka::libretro
