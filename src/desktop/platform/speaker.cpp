#include "desktop/platform/speaker.hpp"

#include <cmath>
#include <utility>

namespace waka::desktop {
namespace {

constexpr play::Seconds sample_time{1.0 / host::default_sample_rate};

using AlsaComplaint = void(const char*, int, const char*, int, const char*, ...);

void ignore_complaint(const char*, int, const char*, int, const char*, ...) {}

} // namespace

Speaker::Speaker() {
  open();
}

void Speaker::apply(const play::Settings& settings) {
  // Squared, so that equal steps sound about equal.
  const float volume = static_cast<float>(settings.volume) / play::volume_range.most;
  gain_ = volume * volume;
  regulator_ = play::SoundRegulator(std::chrono::milliseconds(settings.reserve_ms));
}

void Speaker::handle(const SDL_Event& event) {
  const bool removed =
      event.type == SDL_AUDIODEVICEREMOVED && device_ != 0 && event.adevice.which == device_;
  const bool added = event.type == SDL_AUDIODEVICEADDED && !connected();
  if ((removed || added) && event.adevice.iscapture == 0) {
    close();
    open();
  }
}

void Speaker::wake(play::Seconds now) {
  if (std::exchange(resting_, false)) {
    open();
  }
  if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) {
    next_try_.reset();
    return;
  }
  close();
  if (next_try_ && now < *next_try_) {
    return;
  }
  if (std::exchange(next_try_, now + retry_period)) {
    start_afresh();
  }
}

/// SDL chooses its driver and connects to a sound server only as its audio starts.
void Speaker::start_afresh() {
  // ALSA would print the same lines at every try.
  if (!quietened_alsa_) {
    const SharedObject& alsa = quietened_alsa_.emplace("libasound.so.2");
    if (const auto set_handler = alsa.find<int(AlsaComplaint*)>("snd_lib_error_set_handler")) {
      set_handler(ignore_complaint);
    }
  }
  audio_.emplace(SDL_INIT_AUDIO);
  open();
}

void Speaker::play(base::Sound sound, double speed) {
  if (device_ == 0) {
    return;
  }
  const auto queued = static_cast<double>(SDL_GetQueuedAudioSize(device_)) / sizeof(Sint16);
  const play::SoundRegulator::Plan plan = regulator_.plan(queued * sample_time, speed);
  if (plan.drop) {
    return;
  }
  resampler_.set_stretch(plan.stretch);
  output_.assign(static_cast<std::size_t>(plan.silence / sample_time), 0);
  for (const float sample : resampler_.process(sound)) {
    output_.push_back(static_cast<Sint16>(std::lrint(sample * gain_)));
  }
  SDL_QueueAudio(device_, output_.data(), static_cast<Uint32>(std::span(output_).size_bytes()));
  SDL_PauseAudioDevice(device_, 0);
}

void Speaker::rest() {
  resting_ = connected();
  close();
}

void Speaker::open() {
  const SDL_AudioSpec format{.freq = host::default_sample_rate,
                             .format = AUDIO_S16SYS,
                             .channels = 1,
                             .samples = play::SoundRegulator::block_samples};
  if (audio_->started()) {
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  }
}

void Speaker::close() {
  if (device_ != 0) {
    SDL_CloseAudioDevice(device_);
    device_ = 0;
  }
}

} // namespace waka::desktop
