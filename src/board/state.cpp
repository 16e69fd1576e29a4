#include "state.hpp"

#include "address_map.hpp"

#include <algorithm>

namespace waka::board {
namespace {

/// Thousands of years of play, and far from wrapping round.
constexpr Tick latest_time = Tick{1} << 60U;

bool valid_adder(const audio::Wsg& sound, Revision revision) {
  if (revision == Revision::First) {
    return sound.position == 0 && !sound.clear_blocked &&
           (!sound.carry || sound.now % audio::t_states_per_sample != 8); // A round starts afresh.
  }
  return sound.position < 32;
}

bool valid_sound(const audio::Wsg& sound) {
  constexpr unsigned loudest_level = audio::loudest_sample / audio::t_states_per_sample;
  return std::ranges::all_of(sound.registers, [](u8 nibble) { return nibble <= 0x0F; }) &&
         sound.level <= (sound.enabled ? loudest_level : 0) &&
         sound.sum <= loudest_level * (sound.now % audio::t_states_per_sample);
}

} // namespace

bool State::valid() const {
  return now() < latest_time && cpu.registers.interrupt_mode <= 2 &&
         cpu.registers.boundary <= z80::Boundary::AfterPrefixIy && valid_sound(sound) &&
         sound.now == now() && sound.enabled == latched(LatchBit::SoundEnable) &&
         reset_frame >= frame() && reset_frame <= frame() + watchdog_frames &&
         (controls & ~control::all) == 0 && revision >= Revision::First &&
         revision <= Revision::Newest && valid_adder(sound, revision) &&
         (sprites == 6 || sprites == 8);
}

} // namespace waka::board
