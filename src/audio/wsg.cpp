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

void set_phase(Wsg& wsg, unsigned voice, std::uint32_t phase) {
  for (unsigned step = first_step(voice); step < latch_step(voice); ++step) {
    wsg.registers[step] = (phase >> shift_of(step, voice)) & 0x0FU;
  }
}

/// A voice with its volume multiplied in, and its 20 bits at the top of a word.
class Oscillator {
public:
  Oscillator(const Voice& voice, const Waveforms& waveforms)
      : phase_(voice.phase << 12U), frequency_(voice.frequency << 12U) {
    for (unsigned position = 0; position < levels_.size(); ++position) {
      levels_[position] = level_of(waveforms, voice.waveform, position, voice.volume);
    }
  }

  unsigned next_level() {
    phase_ += frequency_;
    return levels_[phase_ >> 27U];
  }

private:
  std::uint32_t phase_;
  std::uint32_t frequency_;
  std::array<unsigned, 32> levels_{};
};

/// Plays whole rounds. A sample ends 2 T into the turn of voice 2, and 23 T into the round.
void play_rounds(Wsg& wsg, std::uint64_t rounds, const Waveforms& waveforms, SampleBuffer* output) {
  std::array voices{wsg.voice(0), wsg.voice(1), wsg.voice(2)};
  for (Voice& voice : voices) {
    voice.volume = wsg.enabled ? voice.volume : 0;
  }
  const auto level_after = [&](unsigned index, std::uint64_t count) {
    const Voice& voice = voices[index];
    const std::uint32_t phase = voice.phase + static_cast<std::uint32_t>(count) * voice.frequency;
    return level_of(waveforms, voice.waveform, phase >> 15U, voice.volume);
  };

  if (output) {
    unsigned carried = wsg.sum + 11U * wsg.level;
    Oscillator first(voices[0], waveforms);
    Oscillator second(voices[1], waveforms);
    Oscillator third(voices[2], waveforms);
    for (Sample& sample : output->extend(rounds)) {
      const unsigned split = second.next_level();
      sample = static_cast<Sample>(carried + 10 * first.next_level() + 2 * split);
      carried = 8 * split + 12 * third.next_level();
    }
  }

  wsg.level = static_cast<std::uint8_t>(level_after(2, rounds));
  wsg.sum = static_cast<std::uint16_t>(8 * level_after(1, rounds) + wsg.level);
  for (unsigned index = 0; index < voice_count; ++index) {
    const Voice& voice = voices[index];
    set_phase(wsg, index, voice.phase + static_cast<std::uint32_t>(rounds) * voice.frequency);
  }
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
  clear_blocked = clear_blocked || (index < second_ram && latch == AdderLatch::Exact);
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
  while (now < time) {
    sum = static_cast<std::uint16_t>(sum + level);
    const unsigned step = (now - round_start) % t_states_per_sample / 2;
    if (now % 2 == 1 && latches_voice(step)) {
      latch_voice(*this, step, waveforms, latch);
    } else if (now % 2 == 1) {
      add_nibble(*this, step, latch);
    } else if (latches_voice(step) && !clear_blocked) {
      carry = false;
      position = 0;
    }
    clear_blocked = false;
    if (++now % t_states_per_sample == 0) {
      if (output) {
        std::ranges::fill(output->extend(1), static_cast<Sample>(sum));
      }
      sum = 0;
    }
  }
}

void Wsg::run_until(std::uint64_t time, const Waveforms& waveforms, SampleBuffer* output,
                    AdderLatch latch) {
  std::uint64_t next_round = now + (round_start - now) % t_states_per_sample;
  for (; next_round + t_states_per_sample <= time; next_round += t_states_per_sample) {
    tick_until(next_round, waveforms, output, latch);
    if (!carry && position == 0 && !clear_blocked) { // Otherwise a write has just disturbed 1L.
      play_rounds(*this, (time - now) / t_states_per_sample, waveforms, output);
      break;
    }
  }
  tick_until(time, waveforms, output, latch);
}

} // namespace waka::audio
