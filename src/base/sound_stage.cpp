// The cabinet's values are second-hand, from a transcription of Midway's schematic. Parts are
// ideal.
#include "base/sound_stage.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace waka::base {
namespace {

// Low bit first. The sample's resistors meet in one node, and a 4066 switches the volume's between
// that and the output.
constexpr std::array sample_ohms{4700.0, 2200.0, 1000.0, 470.0};
constexpr std::array volume_ohms{100e3, 47e3, 22e3, 10e3};

/// R96 and the volume pot. R5, which was not traced, is taken to be absent.
constexpr double load_ohms = 22e3 + 10e3;
constexpr double c1_farads = 10e-9;

/// C46 into R92.
constexpr auto coupling_hertz = static_cast<float>(1 / (2 * std::numbers::pi * 100e3 * 0.1e-6));

/// Well below hearing.
constexpr float digital_corner_hertz = 8;

/// Leaves room for a later filter to ring on a step from silence to the loudest level.
constexpr float headroom_gain = 4;

constexpr double siemens_of(const std::array<double, 4>& ohms, unsigned bits) {
  double sum = 0;
  for (unsigned bit = 0; bit < ohms.size(); ++bit) {
    sum += (bits >> bit & 1U) / ohms[bit];
  }
  return sum;
}

constexpr auto ladder_levels = [] {
  std::array<float, 16> levels{};
  for (unsigned sample = 0; sample < levels.size(); ++sample) {
    levels[sample] = static_cast<float>(audio::loudest_sample * siemens_of(sample_ohms, sample) /
                                        siemens_of(sample_ohms, 15));
  }
  return levels;
}();

/// What one turn does to C1.
struct Charging {
  float divider;  ///< Where it is heading, as a part of the ladder's level.
  float progress; ///< How much of the way it goes.
};

constexpr auto chargings = [] {
  std::array<std::array<Charging, 16>, audio::voice_count> table{};
  for (unsigned voice = 0; voice < table.size(); ++voice) {
    const double seconds =
        double{1} * audio::turn_t_states[voice] / (audio::t_states_per_sample * audio::sample_rate);
    for (unsigned volume = 0; volume < table[voice].size(); ++volume) {
      const double switched = siemens_of(volume_ohms, volume);
      const double source = switched / (1 + switched / siemens_of(sample_ohms, 15));
      const double total = source + 1 / load_ohms;
      const double x = seconds * total / c1_farads; // Below 0.08, so this is 1 - exp(-x).
      table[voice][volume] = {static_cast<float>(source / total),
                              static_cast<float>(x / (1 + x / 2))};
    }
  }
  return table;
}();

} // namespace

std::span<const float> SoundStage::process(Sound sound) {
  output_.clear();
  if (model_ == SoundModel::Cabinet) {
    std::ranges::for_each(sound.turns, [this](audio::Turn turn) { take_turn(turn); });
  } else {
    for (const audio::Sample sample : sound.samples) {
      remove_offset(static_cast<float>(sample) + bias, digital_corner_hertz);
    }
  }
  return output_;
}

void SoundStage::take_turn(audio::Turn turn) {
  const Charging charging = chargings[turn.voice][turn.volume];
  const float change =
      charging.progress * (charging.divider * ladder_levels[turn.sample] + bias - capacitor_);
  sum_ += (capacitor_ + change / 2) * static_cast<float>(audio::turn_t_states[turn.voice]) /
          audio::t_states_per_sample;
  capacitor_ += change;
  if (turn.voice == audio::voice_count - 1) {
    remove_offset(std::exchange(sum_, 0.0F), coupling_hertz);
  }
}

void SoundStage::remove_offset(float level, float corner_hertz) {
  const float swing = level - offset_;
  offset_ += 2 * std::numbers::pi_v<float> * corner_hertz / audio::sample_rate * swing;
  output_.push_back(headroom_gain * swing);
}

void SoundStage::restore(Memory memory) {
  const auto possible = [](float level) {
    return level > 0 ? std::min(level, bias + audio::loudest_sample) : 0;
  };
  offset_ = possible(memory.offset);
  capacitor_ = possible(memory.capacitor);
  sum_ = possible(memory.sum);
}

} // namespace waka::base
