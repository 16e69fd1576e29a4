// Namco's three-voice waveform sound generator: two 16 x 4-bit RAMs and one 4-bit adder.
//
//     voice   accumulator   waveform   frequency   volume   (low nibble first)
//       1       00..04        05        10..14       15
//       2       06..09        0A        16..19       1A
//       3       0B..0E        0F        1B..1E       1F
//
// Sixteen steps, one on each odd T-state, walk both RAMs. A step adds a nibble of frequency to a
// nibble of accumulator or, at a waveform's address, latches that voice for the DAC. So the voices
// are not mixed: they take turns, for 10, 10 and 12 of every 32 T-states.
//
// Each sum passes through the latch at 1L, which holds the carry and the place in the waveform. It
// is cleared in the T-state after a voice is latched for the DAC.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace waka::audio {

inline constexpr unsigned sample_rate = 96'000;
inline constexpr unsigned t_states_per_sample = 32;
inline constexpr unsigned voice_count = 3;

/// The DAC's level, sample times volume, summed over 32 T-states. It is never negative.
using Sample = std::int16_t;
inline constexpr Sample loudest_sample = 15 * 15 * t_states_per_sample;

/// PROM 1M: eight waveforms of 32 samples, in the low nibbles.
using Waveforms = std::array<std::uint8_t, 256>;

/// A voice's registers, put together. Voices 2 and 3 lack the lowest nibble of the 20 bits.
struct Voice {
  std::uint32_t phase;
  std::uint32_t frequency;
  unsigned waveform;
  unsigned volume;

  /// How often the waveform repeats.
  double hertz() const { return frequency * double{sample_rate} / (1U << 20U); }
};

/// Collects samples until they are taken. It holds four frames' worth, and drops any more.
class SampleBuffer {
public:
  /// Room for up to `count` more samples.
  std::span<Sample> extend(std::uint64_t count);

  /// Empties the buffer. The samples stay readable until more are added.
  std::span<const Sample> take();

private:
  std::array<Sample, 4 * 1584> samples_{};
  std::size_t size_ = 0;
};

/// How the adder's latch is modelled.
enum class AdderLatch : std::uint8_t {
  Exact,
  Ideal, ///< No carry ever leaks, and the place in the waveform is read from the RAM.
};

struct Wsg {
  std::array<std::uint8_t, 32> registers{};
  std::uint64_t now = 0;  ///< T-states before this one have been played.
  std::uint16_t sum = 0;  ///< Of the sample that is being gathered.
  std::uint8_t level = 0; ///< The output latch at 2M, as sample times volume.
  bool carry = false;
  bool enabled = false;
  std::uint8_t position = 0; ///< In 1L: the last nibble added, above the top bit of the one before.
  bool clear_blocked = false; ///< A write keeps 1L from being cleared in T-state `now`.

  /// A write in T-state `now`. One to the first RAM switches PROM 3M to its other half, which has
  /// no pulse to clear 1L, so a carry can leak into the next voice.
  void write(unsigned index, std::uint8_t nibble, AdderLatch latch = AdderLatch::Exact);

  /// How far to play before such a write, for it to act as it would at `time`.
  /// Nothing, if it would change nothing.
  std::optional<std::uint64_t> needed_before_write(std::uint64_t time, unsigned index,
                                                   std::uint8_t nibble) const;

  /// Switched off, the output latch is held at zero and the accumulators run on.
  void enable(bool on);

  /// `index` is 0 to 2.
  Voice voice(unsigned index) const;

  /// Plays up to `time`, T-state by T-state as the hardware does. `output` may be null.
  void tick_until(std::uint64_t time, const Waveforms& waveforms, SampleBuffer* output,
                  AdderLatch latch = AdderLatch::Exact);

  /// Gives the same result as `tick_until`, with whole words for whole rounds of the voices.
  void run_until(std::uint64_t time, const Waveforms& waveforms, SampleBuffer* output,
                 AdderLatch latch = AdderLatch::Exact);

  bool operator==(const Wsg&) const = default;
};

} // namespace waka::audio
