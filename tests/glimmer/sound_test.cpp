#include "glimmer/cabinet.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace waka::test::glimmer {
namespace {

constexpr board::Outputs sound_only{.picture = false};

std::vector<double> record(Cabinet& cabinet, int frames) {
  std::vector<double> samples;
  cabinet.machine.take_sound();
  for (int i = 0; i < frames; ++i) {
    cabinet.run(1);
    const auto sound = cabinet.machine.take_sound();
    samples.insert(samples.end(), sound.begin(), sound.end());
  }
  return samples;
}

/// The strength of one frequency, under a Hann window.
double strength(const std::vector<double>& samples, double hertz) {
  constexpr double turn = 2 * std::numbers::pi;
  const auto count = static_cast<double>(samples.size());
  std::complex<double> sum;
  double time = 0;
  for (const double sample : samples) {
    sum += std::polar(sample * (1 - std::cos(turn * time / count)), turn * hertz * time / 96'000);
    ++time;
  }
  return std::abs(sum);
}

} // namespace

TEST_CASE("The opening tune starts with a chord of three voices, in tune") {
  Cabinet cabinet(classic, sound_only);
  cabinet.press(board::control::coin);
  cabinet.run_until([&] { return cabinet.mode() == Mode::Game; }, board::control::start1);
  const std::vector<double> chord = record(cabinet, 7);
  for (const double hertz : {123.47, 293.66, 739.99}) { // B2, D4 and F#5
    CAPTURE(hertz);
    CHECK(strength(chord, hertz) > 4 * strength(chord, hertz + 20));
    CHECK(strength(chord, hertz) > 4 * strength(chord, hertz - 20));
  }
}

TEST_CASE("Play makes sound, and the demo does not") {
  const bool paid = GENERATE(true, false);
  Cabinet cabinet(classic, sound_only);
  if (paid) {
    cabinet.start_game();
  }
  cabinet.run_until(Step::Playing);
  CHECK((std::ranges::max(record(cabinet, 120)) > 0) == paid);
}

} // namespace waka::test::glimmer
