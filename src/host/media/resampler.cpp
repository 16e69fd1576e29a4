#include "host/media/resampler.hpp"

#include <speex/speex_resampler.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace waka::host {
void Resampler::Destroy::operator()(SpeexResamplerState* state) const {
  speex_resampler_destroy(state);
}

Resampler::Resampler(unsigned output_rate)
    : state_(speex_resampler_init(1, audio::sample_rate, output_rate,
                                  SPEEX_RESAMPLER_QUALITY_DESKTOP, nullptr)),
      output_rate_(output_rate), ratio_(static_cast<double>(output_rate) / audio::sample_rate) {
  if (!state_) {
    throw std::bad_alloc();
  }
}

void Resampler::set_stretch(double stretch) {
  // The library overflows if the fraction's terms reach 16 bits.
  constexpr unsigned denominator = 20'000;
  const double wanted = std::clamp(stretch, 0.5, 2.0) * output_rate_ / audio::sample_rate;
  const auto numerator = static_cast<unsigned>(std::lround(denominator / wanted));
  ratio_ = static_cast<double>(denominator) / numerator;
  speex_resampler_set_rate_frac(state_.get(), numerator, denominator, audio::sample_rate,
                                output_rate_);
}

std::span<const std::int16_t> Resampler::process(base::Sound sound) {
  const std::span<const float> samples = stage_.process(sound);

  constexpr std::size_t slack = 64;
  resampled_.resize(static_cast<std::size_t>(static_cast<double>(samples.size()) * ratio_) + slack);
  auto taken = static_cast<spx_uint32_t>(samples.size());
  auto made = static_cast<spx_uint32_t>(resampled_.size());
  speex_resampler_process_float(state_.get(), 0, samples.data(), &taken, resampled_.data(), &made);

  output_.resize(made);
  std::ranges::transform(std::span(resampled_).first(made), output_.begin(), [](float level) {
    return static_cast<std::int16_t>(std::lrint(std::clamp(level, -32768.0F, 32767.0F)));
  });
  return output_;
}

} // namespace waka::host
