#include "host/media/resampler.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace waka::test {
namespace {

struct Note {
  unsigned voice;     ///< 0 to 2
  unsigned frequency; ///< Of 20 bits. Voices 2 and 3 lack the lowest four.
  unsigned waveform;
};

/// Between them, these use every nibble of every voice.
constexpr std::array<Note, 9> notes{{{0, 0x00A0F, 0},
                                     {0, 0x012C6, 2},
                                     {0, 0x10321, 0},
                                     {1, 0x00870, 1},
                                     {1, 0x03450, 0},
                                     {1, 0x11230, 0},
                                     {2, 0x009B0, 2},
                                     {2, 0x05670, 0},
                                     {2, 0x12340, 0}}};
constexpr unsigned frames_per_note = 30;

/// Plays the notes one after another. Waveform n is n + 1 cycles of a sine.
board::Chips tune() {
  Code code = frame_paced_program().store(0x5001, 1);
  for (const auto& [voice, frequency, waveform] : notes) {
    for (unsigned nibble = voice == 0 ? 0 : 1; nibble < 5; ++nibble) {
      code.store(0x5050 + 5 * voice + nibble, frequency >> (4 * nibble));
    }
    code.store(0x5045 + 5 * voice, waveform).store(0x5055 + 5 * voice, 15);
    code.add({0x06, frames_per_note, next_frame, 0x10, 0xFD}); // LD B,n; wait; DJNZ
    code.store(0x5055 + 5 * voice, 0);
  }
  board::Chips chips = chips_with(code.spin());
  for (unsigned i = 0; i < chips.waveforms.size(); ++i) {
    const unsigned cycles = i / 32 + 1;
    const double level = 7.5 + 7.4 * std::sin(2 * std::numbers::pi * i * cycles / 32);
    chips.waveforms[i] = static_cast<u8>(std::lround(level));
  }
  return chips;
}

/// The pitch of the steady part of a note, from the times at which it rises through its mean.
double pitch_of(std::span<const std::int16_t> sound, std::size_t note) {
  constexpr std::size_t per_frame = 792;
  const auto steady = sound.subspan((note * frames_per_note + 8) * per_frame, 20 * per_frame);
  const double mean =
      std::accumulate(steady.begin(), steady.end(), 0.0) / static_cast<double>(steady.size());
  const double trough = (mean + *std::ranges::min_element(steady)) / 2;
  std::vector<double> crossings;
  bool armed = false;
  for (std::size_t i = 0; i < steady.size(); ++i) {
    if (armed && steady[i] >= mean) {
      crossings.push_back(static_cast<double>(i) -
                          (steady[i] - mean) / (steady[i] - steady[i - 1]));
      armed = false;
    }
    armed = armed || steady[i] < trough;
  }
  REQUIRE(crossings.size() > 1);
  return MameResult::sample_rate * static_cast<double>(crossings.size() - 1) /
         (crossings.back() - crossings.front());
}

TEST_CASE("each voice has the same pitch as in MAME, within 0.02%") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  const MameJob job{.frames = notes.size() * frames_per_note, .picture_interval = 0, .sound = true};
  const std::vector<std::int16_t> theirs = run_mame(*mame, tune(), job).sound;

  board::Machine machine(tune());
  host::Resampler resampler(MameResult::sample_rate);
  std::vector<std::int16_t> ours;
  for (unsigned frame = 0; frame < job.frames; ++frame) {
    machine.run_frame();
    std::ranges::copy(resampler.process({machine.take_sound()}), std::back_inserter(ours));
  }

  REQUIRE(theirs.size() >= ours.size());
  for (std::size_t i = 0; i < notes.size(); ++i) {
    CAPTURE(i);
    const double hertz = notes[i].frequency * 96'000.0 / (1 << 20) * (notes[i].waveform + 1);
    CHECK(pitch_of(ours, i) == Approx(pitch_of(theirs, i)).epsilon(0.0002));
    CHECK(pitch_of(ours, i) == Approx(hertz).epsilon(0.0002));
  }
}

} // namespace
} // namespace waka::test
