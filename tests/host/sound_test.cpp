#include "host/media/resampler.hpp"
#include "host/media/wav.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace waka::host {
namespace {

constexpr double tone_swing = 3000;

/// One second of a sine that, like the board's sound, is never negative.
std::vector<audio::Sample> tone(double hertz) {
  std::vector<audio::Sample> samples(audio::sample_rate);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double angle = 2 * std::numbers::pi * hertz * static_cast<double>(i) / audio::sample_rate;
    samples[i] = static_cast<audio::Sample>(std::lround(tone_swing * (1 + std::sin(angle))));
  }
  return samples;
}

struct Levels {
  double mean;
  double rms;
};

/// Of the second half, when the filters have settled.
Levels resampled_levels(double hertz) {
  Resampler resampler;
  const auto half = resampler.process({tone(hertz)}).last(default_sample_rate / 2);
  const auto count = static_cast<double>(half.size());
  return {std::accumulate(half.begin(), half.end(), 0.0) / count,
          std::sqrt(std::inner_product(half.begin(), half.end(), half.begin(), 0.0) / count)};
}

TEST_CASE("Resampling keeps what can be heard, and removes DC") {
  const Levels levels = resampled_levels(GENERATE(60, 1000, 16'000));
  CHECK(std::abs(levels.mean) < 2);
  CHECK(std::abs(levels.rms / (4 * tone_swing / std::numbers::sqrt2) - 1) < 0.02);
}

TEST_CASE("Resampling does not fold ultrasound back into hearing") {
  CHECK(resampled_levels(GENERATE(26'000, 40'000)).rms < resampled_levels(1000).rms / 1000);
}

TEST_CASE("Silence stays silent") {
  Resampler resampler;
  const auto output = resampler.process({std::vector<audio::Sample>(1584)});
  CHECK(std::vector(output.begin(), output.end()) == std::vector<std::int16_t>(792));
}

TEST_CASE("A stretch changes how many samples are made") {
  Resampler resampler;
  resampler.set_stretch(1.01);
  CHECK(std::abs(static_cast<double>(resampler.process({tone(440)}).size()) - 48'480) < 3);
}

TEST_CASE("A WAV file's header says how long it is") {
  const test::TemporaryFolder folder;
  WavFile wav(folder / "a.wav");
  wav.append({tone(440)});
  wav.commit();
  const base::Bytes bytes = read_file(folder / "a.wav");
  using namespace std::string_view_literals;
  CHECK(bytes.size() == 44 + 96'000);
  CHECK(base::text_of(bytes).substr(0, 44) ==
        "RIFF\x24\x77\x01\0WAVEfmt \x10\0\0\0\1\0\1\0\x80\xBB\0\0"
        "\0\x77\x01\0\2\0\x10\0data\0\x77\x01\0"sv);
}

} // namespace
} // namespace waka::host
