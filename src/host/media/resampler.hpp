#pragma once

#include "base/sound_stage.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

struct SpeexResamplerState_;

namespace waka::host {

inline constexpr unsigned default_sample_rate = 48'000;

/// Puts the board's sound through a `SoundStage`, and turns 96 kHz into 16-bit mono at another
/// rate.
class Resampler {
public:
  explicit Resampler(unsigned output_rate = default_sample_rate);

  base::SoundStage& stage() { return stage_; }

  /// Makes `stretch` times as many samples from now on, to follow a clock that is not the board's.
  void set_stretch(double stretch);

  /// The result lasts until the next call.
  std::span<const std::int16_t> process(base::Sound sound);

private:
  struct Destroy {
    void operator()(SpeexResamplerState_* state) const;
  };

  std::unique_ptr<SpeexResamplerState_, Destroy> state_;
  unsigned output_rate_;
  double ratio_;
  base::SoundStage stage_;
  std::vector<float> resampled_;
  std::vector<std::int16_t> output_;
};

} // namespace waka::host
