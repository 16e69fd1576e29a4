#pragma once

#include "../audio/turns.hpp"
#include "../video/raster.hpp"
#include "roms.hpp"
#include "state.hpp"
#include "step.hpp"

#include <bitset>
#include <memory>
#include <span>

namespace waka::board {

/// Which outputs are produced. The `State` is the same whichever are.
struct Outputs {
  bool picture = true;
  bool sound = true;
  bool turns = false; ///< The sound voice by voice, which is slow to make.

  bool operator==(const Outputs&) const = default;
};

inline constexpr Outputs no_outputs{.picture = false, .sound = false};

/// The fast paths. None changes the state, the picture or the sound.
struct Shortcuts {
  bool idle_loops = true;    ///< Skip HALT, and loops that change only R and the clock.
  bool whole_lines = true;   ///< Draw late, and only what changed, instead of read by read.
  bool whole_rounds = true;  ///< Add a voice's frequency as a word, instead of nibble by nibble.
  bool threaded_code = true; ///< Decode the ROM once, instead of at each fetch.
};

inline constexpr Shortcuts no_shortcuts{false, false, false, false};

using AddressSet = std::bitset<0x10000>;

/// Whether the next step is an instruction at one of `stops`, which may be null.
inline bool at_stop(const State& state, const AddressSet* stops) {
  return stops != nullptr && (*stops)[state.cpu.registers.pc] && state.at_instruction();
}

struct Tripwire;

/// The whole board. It does no I/O, and allocates nothing while it runs. A copy runs on by itself.
///
/// However a run is cut into calls, the result is the same. Every call ends between two steps,
/// with the state, the picture and the sound all up to that T-state.
class Machine {
public:
  /// A machine at power-on.
  explicit Machine(std::shared_ptr<const Roms> roms, Outputs outputs = {});
  explicit Machine(const Chips& chips, Outputs outputs = {});

  /// Runs to the end of the instruction that reaches the next VBLANK edge.
  void run_frame() { run_until(end_of_frame(state_.frame())); }

  /// Runs to the end of the step that reaches `deadline`.
  void run_until(Tick deadline);

  /// The same, but also stops, after at least one step, when the next is an instruction at one of
  /// `stops`. Returns whether it is.
  bool run_until(Tick deadline, const AddressSet& stops);

  /// Takes one step, and says what happened on the bus.
  Step step();

  /// A snapshot is a copy of this.
  const State& state() const { return state_; }

  /// Goes to a snapshot. The picture keeps its old pixels until the beam passes over them, unless
  /// the raster that belongs to the snapshot is given too. Sound that was not taken is dropped.
  void restore(const State& state);
  void restore(const State& state, const video::Raster& raster);

  void set_controls(Controls controls) { state_.controls = controls & control::all; }
  void set_switches(Switches switches) { state_.switches = switches; }
  void set_registers(const z80::Registers& registers) { state_.cpu.registers = registers; }

  /// Takes effect on the interrupt from the next time that the program enables it.
  void set_bus_waits(bool on) { state_.bus_waits = on; }

  /// 8 draws sprites 0 and 7 too, as MAME does. Any other count gives the board's own 6.
  void set_sprites(unsigned count) { state_.sprites = count == 8 ? 8 : 6; }

  /// Changes the chips under the running machine. The state, and what is already drawn, stay.
  void set_roms(std::shared_ptr<const Roms> roms);

  /// The reset button. The Z80 starts again with the next frame.
  void reset();

  /// What the Z80 would read. Looking changes nothing, not even the daughterboard's latch.
  u8 peek(u16 address) const;

  /// Writes as the Z80 would, to RAM or a register, but takes no time. ROM stays as it is.
  void poke(u16 address, u8 value);

  const video::Picture& picture() const { return raster_.picture; }
  const video::Raster& raster() const { return raster_; }

  /// Draws the whole picture from RAM as it is now, as if nothing had been written in the frame.
  void redraw();

  /// The 96 kHz samples since the last call: 1,584 a frame. They last until the machine runs again.
  std::span<const audio::Sample> take_sound() { return samples_.take(); }

  /// The same for the voices' turns on the DAC: three for each sample.
  std::span<const audio::Turn> take_turns() { return turns_.take(); }

  const Roms& roms() const { return *roms_; }
  const std::shared_ptr<const Roms>& shared_roms() const { return roms_; }

  Outputs outputs() const { return outputs_; }
  void set_outputs(Outputs outputs);
  void set_shortcuts(Shortcuts shortcuts) { shortcuts_ = shortcuts; }

  /// For the debugger. `run_until` will trip it, so it must last until it is replaced, or by null.
  void set_tripwire(Tripwire* tripwire);

private:
  friend class Bus;
  class RecordingBus;

  // Running: machine.cpp, with the two paths of the Z80 in a file each.
  void run_plain(Tick deadline, const AddressSet* stops, Step* step);
  bool run_threaded(Tick deadline, const AddressSet* stops, unsigned laps);
  bool run_slices(Tick deadline, const AddressSet* stops);
  bool skip_idle_loop(Tick deadline, const AddressSet* stops);
  void pass_frame_edge(u64 frame);
  void hold_in_reset();
  void catch_up();

  // Devices on the shared bus: devices.cpp.
  void write_device(Tick time, u16 address, u8 value);
  void write_video_ram(Tick time, u16 address, u8 value);
  void write_latch(Tick time, LatchBit bit, bool on);
  void write_sound(Tick time, unsigned index, u8 value);
  void write_sprite(Tick time, u8& cell, u8 value);
  void change_tile(Tick time, unsigned offset, u8& cell, u8 value);
  void change_sprite(Tick time, u8& cell, u8 value);
  void feed_watchdog(Tick time);
  void draw_until(Tick time);
  void play_until(Tick time);
  video::Scene scene() const;

  State state_;
  std::shared_ptr<const Roms> roms_;
  Outputs outputs_;
  Shortcuts shortcuts_;
  video::Raster raster_;
  video::ShownTiles shown_tiles_;
  audio::SampleBuffer samples_;
  audio::TurnBuffer turns_;
  Tripwire* tripwire_ = nullptr;
  unsigned watched_ram_ = 0;    ///< How much at the top of plain RAM must be reached by the bus.
  bool watching_plain_ = false; ///< The tripwire wants cycles that only the plain path makes.
};

} // namespace waka::board
