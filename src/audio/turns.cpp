#include "turns.hpp"

#include <utility>

namespace waka::audio {

void TurnBuffer::add_until(std::uint64_t time, Wsg wsg, const Waveforms& waveforms,
                           AdderLatch latch) {
  struct Latching {
    unsigned t_state; ///< Of the 32 in a sample.
    std::uint8_t voice;
    unsigned volume_register;
  };
  constexpr std::array<Latching, voice_count> latchings{
      {{7, 2, 0x1F}, {19, 0, 0x15}, {29, 1, 0x1A}}};

  for (auto start = wsg.now - wsg.now % t_states_per_sample; start < time;
       start += t_states_per_sample) {
    for (const auto& [t_state, voice, volume_register] : latchings) {
      if (start + t_state < wsg.now || start + t_state >= time || size_ == turns_.size()) {
        continue;
      }
      wsg.tick_until(start + t_state + 1, waveforms, nullptr, latch);
      const std::uint8_t volume = wsg.enabled ? wsg.registers[volume_register] : 0;
      turns_[size_++] = {voice, static_cast<std::uint8_t>(volume == 0 ? 0 : wsg.level / volume),
                         volume};
    }
  }
}

std::span<const Turn> TurnBuffer::take() {
  return std::span(turns_).first(std::exchange(size_, 0));
}

} // namespace waka::audio
