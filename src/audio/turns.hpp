// What the DAC is given, voice by voice, for a model of the analogue stage after it.
#pragma once

#include "wsg.hpp"

#include <vector>

namespace waka::audio {

/// How many of every 32 T-states each voice has the DAC for.
inline constexpr std::array<unsigned, voice_count> turn_t_states{10, 10, 12};

/// The output latch at 2M, as one voice loads it. With the sound off or no volume, it is all 0.
struct Turn {
  std::uint8_t voice;
  std::uint8_t sample;
  std::uint8_t volume;

  bool operator==(const Turn&) const = default;
};

/// Collects turns until they are taken. It holds none until `make_room`, and then four frames'
/// worth.
class TurnBuffer {
public:
  void make_room() { turns_.resize(std::size_t{4} * 1584 * voice_count); }

  /// Adds the turns that begin before `time`, if the registers are left alone.
  void add_until(std::uint64_t time, Wsg wsg, const Waveforms& waveforms, AdderLatch latch);

  /// Empties the buffer. The turns stay readable until more are added.
  std::span<const Turn> take();

private:
  std::vector<Turn> turns_;
  std::size_t size_ = 0;
};

} // namespace waka::audio
