#include "base/sound_stage.hpp"
#include "board/machine.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace waka::base {
namespace {

using namespace test;

using Volumes = std::array<u8, audio::voice_count>;

/// The first voice plays a square wave, and the others hold still. Gives the strength of its
/// fundamental in decibels, once the filters have settled.
double decibels_at(unsigned hertz, Volumes volumes) {
  const auto angle_of = [&](std::size_t i) {
    return 2 * std::numbers::pi * hertz * (static_cast<double>(i) + 0.5) / audio::sample_rate;
  };
  std::vector<audio::Turn> turns;
  for (std::size_t i = 0; i < audio::sample_rate; ++i) {
    const u8 sample = std::sin(angle_of(i)) > 0 ? 15 : 0;
    turns.insert(turns.end(), {{0, sample, volumes[0]}, {1, 8, volumes[1]}, {2, 8, volumes[2]}});
  }
  SoundStage stage(SoundModel::Cabinet);
  const auto output = stage.process({{}, turns});
  std::complex<double> sum;
  for (std::size_t i = output.size() / 2; i < output.size(); ++i) {
    sum += std::polar(1.0, angle_of(i)) * static_cast<double>(output[i]);
  }
  return 20 * std::log10(std::abs(sum));
}

/// Too high for the coupling capacitor to matter, and too low for C1.
constexpr unsigned passband_hertz = 150;

// The figures are those of the table in docs/hardware.md.

TEST_CASE("The cabinet's low-pass corner rises with the volume of the voices") {
  const auto [volumes, corner] =
      GENERATE(std::pair(Volumes{15, 0, 0}, 1300U), std::pair(Volumes{15, 15, 15}, 3200U));
  const double half_power = decibels_at(passband_hertz, volumes) - 3.01;
  CHECK(decibels_at(corner - 100, volumes) > half_power);
  CHECK(decibels_at(corner + 100, volumes) < half_power);
}

TEST_CASE("The cabinet's volume is compressed, and voices duck each other") {
  const auto [volumes, decibels] =
      GENERATE(std::pair(Volumes{6, 0, 0}, -4.0), std::pair(Volumes{1, 0, 0}, -16.9),
               std::pair(Volumes{15, 15, 15}, -7.5));
  CHECK(decibels_at(20, volumes) - decibels_at(20, {15, 0, 0}) == Approx(decibels).margin(0.15));
}

TEST_CASE("The cabinet's coupling capacitor has its corner at 16 Hz") {
  const Volumes volumes{15, 15, 15};
  CHECK(decibels_at(16, volumes) - decibels_at(passband_hertz, volumes) ==
        Approx(-2.95).margin(0.1));
}

TEST_CASE("The sample's bits weigh what their resistors say") {
  const auto step_to = [](u8 sample) {
    std::vector<audio::Turn> turns;
    for (int i = 0; i < 50; ++i) {
      turns.insert(turns.end(), {{0, sample, 15}, {1, sample, 15}, {2, sample, 15}});
    }
    SoundStage stage(SoundModel::Cabinet);
    return stage.process({{}, turns}).back();
  };
  const auto [sample, weight] =
      GENERATE(std::pair(1, 0.056), std::pair(2, 0.120), std::pair(4, 0.264), std::pair(8, 0.561));
  CHECK(step_to(low_byte(sample)) / step_to(15) == Approx(weight).margin(0.001));
}

TEST_CASE("The voices' turns add up to the digital samples, on the plain path and the fast one") {
  board::Machine machine(test::chips_with(test::Code().spin(), test::random_chips(4)),
                         {.turns = true});
  machine.set_shortcuts(GENERATE(board::Shortcuts{}, board::no_shortcuts));
  machine.poke(0x5001, 1);
  test::Random random(9);
  while (machine.state().frames_done() < 3) {
    machine.run_until(machine.state().now() + 1 + random.below(200));
    machine.poke(static_cast<u16>(0x5040 + random.below(32)), random.byte());
  }
  std::vector<int> levels(8); // A level for each T-state. The first turn begins on the eighth.
  for (const audio::Turn turn : machine.take_turns()) {
    levels.insert(levels.end(), audio::turn_t_states.at(turn.voice), turn.sample * turn.volume);
  }
  const auto samples = machine.take_sound();
  std::vector<audio::Sample> sums;
  for (auto level = levels.begin(); sums.size() < samples.size(); level += 32) {
    sums.push_back(static_cast<audio::Sample>(std::accumulate(level, level + 32, 0)));
  }
  REQUIRE(std::ranges::max(samples) > 1000);
  CHECK(std::ranges::equal(sums, samples));
}

} // namespace
} // namespace waka::base
