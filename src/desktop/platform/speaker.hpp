#pragma once

#include "desktop/platform/sdl.hpp"
#include "host/media/resampler.hpp"
#include "play/pacing/sound_regulator.hpp"
#include "play/storage/settings.hpp"

#include <optional>
#include <span>
#include <vector>

namespace waka::desktop {

/// The sound device. While there is none, sound is dropped, and one is looked for now and then.
class Speaker {
public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { close(); }

  static constexpr play::Seconds retry_period{2};

  /// A device that was let go of for a rest still counts.
  bool connected() const { return device_ != 0 || resting_; }

  void apply(const play::Settings& settings);

  void set_model(base::SoundModel model) { resampler_.stage().set_model(model); }

  /// Moves to another device when this one is unplugged, or when the first is plugged in.
  void handle(const SDL_Event& event);

  /// Call it before `play`. Ends a rest, or looks for a device if it is time to.
  void wake(play::Seconds now);

  /// Queues one frame's sound. `speed` is that of the `FramePacer`.
  void play(base::Sound sound, double speed);

  /// Closes the device until the next `wake`, since a paused one is still fed with silence.
  void rest();

private:
  void start_afresh();
  void open();
  void close();

  std::optional<SharedObject> quietened_alsa_;
  std::optional<Subsystem> audio_{std::in_place, SDL_INIT_AUDIO};
  SDL_AudioDeviceID device_ = 0;
  bool resting_ = false;
  std::optional<play::Seconds> next_try_;
  host::Resampler resampler_;
  play::SoundRegulator regulator_;
  float gain_ = 1;
  std::vector<Sint16> output_;
};

} // namespace waka::desktop
