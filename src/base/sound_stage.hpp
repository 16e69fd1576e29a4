#pragma once

#include "audio/turns.hpp"
#include "z80/types.hpp"

#include <string_view>

namespace waka::base {

enum class SoundModel : u8 {
  Digital, ///< Sample times volume, summed over the voices.
  Cabinet, ///< Through the board's resistors and capacitors.
};

/// By `SoundModel`, as options and settings spell them.
inline constexpr std::array<std::string_view, 2> sound_model_names{"digital", "cabinet"};

/// A stretch of the board's sound. The digital model needs only the samples, and the cabinet's only
/// the turns.
struct Sound {
  std::span<const audio::Sample> samples;
  std::span<const audio::Turn> turns{};
};

/// What comes after the DAC. It gives 96 kHz with no offset, at the scale of 16 bits.
class SoundStage {
public:
  /// All that it remembers, in the units of `audio::Sample`.
  struct Memory {
    float offset = 0;
    float capacitor = 0;
    float sum = 0; ///< Of the sample that is being gathered.
  };

  explicit SoundStage(SoundModel model = SoundModel::Digital) : model_(model) {}

  SoundModel model() const { return model_; }
  void set_model(SoundModel model) { model_ = model; }

  /// The result lasts until the next call.
  std::span<const float> process(Sound sound);

  Memory memory() const { return {offset_, capacitor_, sum_}; }

  /// Any numbers can be restored.
  void restore(Memory memory);

private:
  /// Lets levels settle on silence without ever becoming denormal numbers.
  static constexpr float bias = 1;

  void take_turn(audio::Turn turn);
  void remove_offset(float level, float corner_hertz);

  SoundModel model_;
  float offset_ = bias;
  float capacitor_ = bias;
  float sum_ = 0;
  std::vector<float> output_;
};

} // namespace waka::base
