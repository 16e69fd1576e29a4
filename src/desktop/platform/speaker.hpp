#pragma once

#include "desktop/platform/sdl.hpp"
#include "host/media/resampler.hpp"
#include "play/pacing/sound_regulator.hpp"
#include "play/storage/settings.hpp"

#include <span>
#include <vector>

namespace waka::desktop {

/// The sound device. While there is none, sound is dropped.
class Speaker {
public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { close(); }

  bool connected() const { return device_ != 0; }

  void apply(const play::Settings& settings);

  void set_model(base::SoundModel model) { resampler_.stage().set_model(model); }

  /// Moves to another device when this one is unplugged, or when the first is plugged in.
  void handle(const SDL_Event& event);

  /// Queues one frame's sound. `speed` is that of the `FramePacer`.
  void play(base::Sound sound, double speed);

  /// Stops the device until the next `play`.
  void rest() const;

private:
  void open();
  void close();

  Subsystem audio_{SDL_INIT_AUDIO};
  SDL_AudioDeviceID device_ = 0;
  host::Resampler resampler_;
  play::SoundRegulator regulator_;
  float gain_ = 1;
  std::vector<Sint16> output_;
};

} // namespace waka::desktop
