#include "wsg.hpp"

#include <algorithm>
#include <utility>

namespace waka::audio {
namespace {

/// A round of the sixteen steps begins with step 0, on this T-state of 32.
constexpr unsigned round_start = 9;
constexpr unsigned second_ram = 0x10;

constexpr unsigned latch_step(unsigned voice) {
  return 5 * (voice + 1);
}

constexpr unsigned first_step(unsigned voice) {
  return voice == 0 ? 0 : latch_step(voice - 1) + 1;
}

/// Where the nibble of an adding step lies in its voice's 20 bits.
constexpr unsigned shift_of(unsigned step, unsigned voice) {
  return 20 - 4 * (latch_step(voice) - step);
}

/// `position` is the top five bits of the accumulator.
unsigned level_of(const Waveforms& waveforms, unsigned waveform, unsigned position,
                  unsigned volume) {
  return (waveforms[32 * (waveform % 8) + position % 32] & 0x0FU) * volume;
}

constexpr bool latches_voice(unsigned step) {
  return step != 0 && step % 5 == 0;
}

constexpr unsigned time_in_round(std::uint64_t time) {
  return (time - round_start) % t_states_per_sample;
}

constexpr bool clears_latch(unsigned time) {
  return time % 2 == 1 && latches_voice(time / 2);
}

void add_nibble(Wsg& wsg, unsigned step, AdderLatch latch) {
  auto& nibbles = wsg.registers;
  const unsigned total = nibbles[step] + nibbles[second_ram + step] + (wsg.carry ? 1U : 0U);
  nibbles[step] = total & 0x0FU;
  wsg.carry = total > 0x0F;
  if (latch == AdderLatch::Exact) {
    wsg.position = static_cast<std::uint8_t>(nibbles[step] << 1U | wsg.position >> 4U);
  }
}

void latch_voice(Wsg& wsg, unsigned step, const Waveforms& waveforms, AdderLatch latch) {
  const auto& nibbles = wsg.registers;
  unsigned position = wsg.position;
  if (latch == AdderLatch::Ideal) {
    position = nibbles[step - 1] << 1U | nibbles[step - 2] >> 3U;
    wsg.carry = false;
  }
  if (wsg.enabled) {
    wsg.level = static_cast<std::uint8_t>(
        level_of(waveforms, nibbles[step], position, nibbles[second_ram + step]));
  }
}

/// The T-state that lies `time` into a round.
void tick(Wsg& wsg, unsigned time, const Waveforms& waveforms, SampleBuffer* output,
          AdderLatch latch) {
  wsg.sum = static_cast<std::uint16_t>(wsg.sum + wsg.level);
  const unsigned step = time / 2;
  if (time % 2 == 0 && latches_voice(step)) {
    latch_voice(wsg, step, waveforms, latch);
  } else if (time % 2 == 0) {
    add_nibble(wsg, step, latch);
  } else if (clears_latch(time) && !wsg.clear_blocked) {
    wsg.carry = false;
    wsg.position = 0;
  }
  wsg.clear_blocked = false;
  if (round_start + time + 1 == t_states_per_sample) {
    if (output) {
      std::ranges::fill(output->extend(1), static_cast<Sample>(wsg.sum));
    }
    wsg.sum = 0;
  }
}

/// Plays up to `time`, or to the end of the round if that is sooner. Unrolled, each T-state
/// compiles to no more than it does.
[[gnu::flatten]] void play_part_of_round(Wsg& wsg, std::uint64_t time, const Waveforms& waveforms,
                                         SampleBuffer* output, AdderLatch latch) {
  const unsigned from = time_in_round(wsg.now);
  const auto count =
      static_cast<unsigned>(std::min<std::uint64_t>(time - wsg.now, t_states_per_sample - from));
  Wsg local = wsg; // Which nothing else can point to.
  const auto play = [&](unsigned t) {
    if (t - from < count) {
      tick(local, t, waveforms, output, latch);
    }
  };
  [&]<unsigned... T>(std::integer_sequence<unsigned, T...>) {
    (play(T), ...);
  }(std::make_integer_sequence<unsigned, t_states_per_sample>{});
  local.now += count;
  wsg = local;
}

void set_phase(Wsg& wsg, unsigned voice, std::uint32_t phase) {
  for (unsigned step = first_step(voice); step < latch_step(voice); ++step) {
    wsg.registers[step] = (phase >> shift_of(step, voice)) & 0x0FU;
  }
}

unsigned level_after(const Voice& voice, std::uint64_t rounds, const Waveforms& waveforms) {
  const std::uint32_t phase = voice.phase + static_cast<std::uint32_t>(rounds) * voice.frequency;
  return level_of(waveforms, voice.waveform, phase >> 15U, voice.volume);
}

/// A voice, with its 20 bits at the top of a word. A share is what a turn on the DAC adds to the
/// sample that ends during its round, and in the upper half what it adds to the next.
struct Oscillator {
  std::uint32_t phase;
  std::uint32_t frequency;
  std::array<std::uint32_t, 32> shares;
};

/// A sample ends 23 T into a round, which is 2 T into the turn of voice 2.
constexpr std::array<std::uint32_t, voice_count> turn_lengths{10, 2 | 8 << 16, 12 << 16};

template <std::size_t Count>
[[gnu::noinline]] void mix(std::span<Sample> samples, std::uint32_t carried,
                           const std::array<Oscillator, voice_count>& voices) {
  std::array<std::uint32_t, Count> phases{};
  for (std::size_t i = 0; i < Count; ++i) {
    phases[i] = voices[i].phase;
  }
#pragma GCC unroll 4
  for (Sample& sample : samples) {
    std::uint32_t shares = 0;
    for (std::size_t i = 0; i < Count; ++i) {
      phases[i] += voices[i].frequency;
      shares += voices[i].shares[phases[i] >> 27U];
    }
    sample = static_cast<Sample>(carried + shares);
    carried = shares >> 16U;
  }
}

/// `carried` is what the first sample gets from the round before. Silent voices cost nothing.
[[gnu::noinline]] void write_samples(std::span<Sample> samples, std::uint32_t carried,
                                     const std::array<Voice, voice_count>& voices,
                                     const Waveforms& waveforms) {
  std::array<Oscillator, voice_count> audible;
  std::size_t count = 0;
  for (unsigned index = 0; index < voice_count; ++index) {
    if (const Voice& voice = voices[index]; voice.volume != 0) {
      Oscillator& oscillator = audible[count++];
      oscillator.phase = voice.phase << 12U;
      oscillator.frequency = voice.frequency << 12U;
      std::array<std::uint8_t, 32> wave{};
      std::copy_n(&waveforms[wave.size() * voice.waveform], wave.size(), wave.begin());
      std::ranges::transform(wave, oscillator.shares.begin(),
                             [scale = voice.volume * turn_lengths[index]](unsigned byte) {
                               return (byte & 0x0FU) * scale;
                             });
    }
  }
  switch (count) {
  case 0:
    std::ranges::fill(samples.subspan(1), 0);
    samples.front() = static_cast<Sample>(carried);
    break;
  case 1: mix<1>(samples, carried, audible); break;
  case 2: mix<2>(samples, carried, audible); break;
  default: mix<3>(samples, carried, audible);
  }
}

[[gnu::flatten]] void play_rounds(Wsg& wsg, std::uint64_t rounds, const Waveforms& waveforms,
                                  SampleBuffer* output) {
  const auto run_voice = [&](unsigned index) {
    Voice voice = wsg.voice(index);
    voice.volume = wsg.enabled ? voice.volume : 0;
    set_phase(wsg, index, voice.phase + static_cast<std::uint32_t>(rounds) * voice.frequency);
    return voice;
  };
  const std::array voices{run_voice(0), run_voice(1), run_voice(2)};

  if (const auto samples = output ? output->extend(rounds) : std::span<Sample>{};
      !samples.empty()) {
    write_samples(samples, wsg.sum + 11U * wsg.level, voices, waveforms);
  }

  wsg.level = static_cast<std::uint8_t>(level_after(voices[2], rounds, waveforms));
  wsg.sum = static_cast<std::uint16_t>(8 * level_after(voices[1], rounds, waveforms) + wsg.level);
  wsg.now += rounds * t_states_per_sample;
}

} // namespace

std::span<Sample> SampleBuffer::extend(std::uint64_t count) {
  const auto added =
      static_cast<std::size_t>(std::min<std::uint64_t>(count, samples_.size() - size_));
  return std::span(samples_).subspan(std::exchange(size_, size_ + added), added);
}

std::span<const Sample> SampleBuffer::take() {
  return std::span(samples_).first(std::exchange(size_, 0));
}

void Wsg::write(unsigned index, std::uint8_t nibble, AdderLatch latch) {
  registers[index] = nibble;
  clear_blocked = clear_blocked || (index < second_ram && latch == AdderLatch::Exact &&
                                    clears_latch(time_in_round(now)));
}

void Wsg::enable(bool on) {
  enabled = on;
  if (!on) {
    level = 0;
  }
}

Voice Wsg::voice(unsigned index) const {
  const unsigned latch = latch_step(index);
  Voice voice{0, 0, registers[latch] & 7U, registers[second_ram + latch]};
  for (unsigned step = first_step(index); step < latch; ++step) {
    voice.phase |= std::uint32_t{registers[step]} << shift_of(step, index);
    voice.frequency |= std::uint32_t{registers[second_ram + step]} << shift_of(step, index);
  }
  return voice;
}

void Wsg::tick_until(std::uint64_t time, const Waveforms& waveforms, SampleBuffer* output,
                     AdderLatch latch) {
  for (; now < time; ++now) {
    tick(*this, time_in_round(now), waveforms, output, latch);
  }
}

void Wsg::run_until(std::uint64_t time, const Waveforms& waveforms, SampleBuffer* output,
                    AdderLatch latch) {
  while (now < time) {
    const std::uint64_t rounds = (time - now) / t_states_per_sample;
    const bool undisturbed = !carry && position == 0; // Unless a write blocked the clear.
    if (rounds > 0 && time_in_round(now) == 0 && undisturbed) {
      play_rounds(*this, rounds, waveforms, output);
    } else {
      play_part_of_round(*this, time, waveforms, output, latch);
    }
  }
}

std::optional<std::uint64_t> Wsg::needed_before_write(std::uint64_t time, unsigned index,
                                                      std::uint8_t nibble) const {
  const unsigned in_round = time_in_round(time);
  const unsigned step = index % second_ram;
  if (index < second_ram && (!latches_voice(step) || clears_latch(in_round))) {
    return time; // An accumulator, or a write that may leak a carry.
  }
  if (registers[index] == nibble) {
    return std::nullopt;
  }
  // The others hold still, and are read once in a round.
  return index >= second_ram && in_round <= 2 * step && time >= in_round ? time - in_round : time;
}

} // namespace waka::audio
