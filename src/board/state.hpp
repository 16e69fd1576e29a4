#pragma once

#include "../audio/wsg.hpp"
#include "../video/timing.hpp"
#include "../z80/registers.hpp"
#include "inputs.hpp"

#include <array>
#include <type_traits>

namespace waka::board {

inline constexpr unsigned t_states_per_second = 3'072'000;
using video::t_states_per_frame;
inline constexpr double frames_per_second = double{t_states_per_second} / t_states_per_frame;

/// Frames count from 1, and each begins as VBLANK rises.
constexpr u64 frame_at(Tick time) {
  return time / t_states_per_frame + 1;
}

constexpr Tick end_of_frame(u64 frame) {
  return frame * t_states_per_frame;
}

/// The outputs of the 74LS259 at 8K, which the program writes at 5000-5007.
enum class LatchBit : u8 {
  InterruptEnable,
  SoundEnable,
  Unconnected,
  Flip,
  Start1Lamp,
  Start2Lamp,
  CoinsAccepted,
  CoinCounter,
};

/// When the Z80 finds /INT active: at the start of T-states `from` up to `until`.
struct InterruptSpan {
  Tick from = 0;
  Tick until = 0;

  constexpr bool contains(Tick time) const { return time < until && time >= from; }

  bool operator==(const InterruptSpan&) const = default;
};

/// The rules by which the board runs. A correction that changes the state gets a new number, so
/// that what was recorded under the old rules can still be played. Files hold these numbers.
enum class Revision : u8 {
  First = 1,
  AdderLatch = 2, ///< The sound adder's latch gives the place in a waveform, and can leak a carry.
  Newest = AdderLatch,
};

/// Everything that decides what the machine does next. The defaults are the state at power-on.
struct State {
  z80::Cpu cpu;
  std::array<u8, 0x400> tile_ram{};      ///< 4000-43FF
  std::array<u8, 0x400> colour_ram{};    ///< 4400-47FF
  std::array<u8, 0x400> work_ram{};      ///< 4C00-4FFF; the video reads its last 16 bytes
  std::array<u8, 16> sprite_positions{}; ///< 5060-506F
  audio::Wsg sound;
  InterruptSpan interrupt;
  u8 interrupt_vector = 0;
  u8 latch = 0;
  u64 coins_counted = 0;

  /// The watchdog holds the Z80 in reset during this frame, unless the program moves it on.
  u64 reset_frame = 16;

  /// The daughterboard's latch.
  bool decoder_on = true;

  Controls controls = 0;
  Switches switches;

  /// False gives MAME's timing: no wait states, and an interrupt that is seen 3 T earlier.
  bool bus_waits = true;

  Revision revision = Revision::Newest;

  /// The board has 6. With 8, sprites 0 and 7 are drawn too, as in MAME.
  u8 sprites = 6;

  constexpr Tick now() const { return cpu.now; }

  /// The frame that is running. After `Machine::run_frame`, that is the next one.
  constexpr u64 frame() const { return frame_at(cpu.now); }

  constexpr u64 frames_done() const { return frame() - 1; }

  constexpr bool latched(LatchBit bit) const { return (latch >> static_cast<u8>(bit) & 1) != 0; }

  constexpr bool in_reset() const { return frame() == reset_frame; }

  /// Whether the next step is the entry to an interrupt.
  constexpr bool interrupt_due() const {
    return cpu.registers.accepts_interrupt() && interrupt.contains(cpu.now - 1);
  }

  /// Whether the next step is the instruction at PC.
  constexpr bool at_instruction() const {
    return !in_reset() && !interrupt_due() && !cpu.registers.halted() &&
           !cpu.registers.within_prefix_chain();
  }

  /// Whether a machine could be in this state. Check one that comes from outside before running it.
  bool valid() const;

  bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State>);

} // namespace waka::board
