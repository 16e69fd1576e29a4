// What answers on the shared bus. Video and sound lag behind the Z80, and are brought up to the
// T-state of a write just before it changes anything that they read.
#include "address_map.hpp"
#include "machine.hpp"

#include <limits>

namespace waka::board {
namespace {

audio::AdderLatch adder_latch_of(Revision revision) {
  return revision < Revision::AdderLatch ? audio::AdderLatch::Ideal : audio::AdderLatch::Exact;
}

} // namespace

// What calls out is kept apart, so that the other writes need no stack frame.
void Machine::write_device(Tick time, u16 address, u8 value) {
  const u16 folded = fold_shared(address);
  if (folded < hole_start) {
    write_video_ram(time, folded, value);
  } else if (folded >= work_ram_start && folded < sprite_attributes_start) {
    state_.work_ram[folded - work_ram_start] = value;
  } else if (folded >= sprite_attributes_start && folded < io_start) {
    write_sprite(time, state_.work_ram[folded - work_ram_start], value);
  } else if (folded >= io_start && folded < sound_start) {
    const bool held_clear = frame_at(time) == state_.reset_frame; // /RESET is its /CLR.
    write_latch(time, static_cast<LatchBit>(folded & 7), (value & 1) != 0 && !held_clear);
  } else if (folded >= sound_start && folded < sprite_positions_start) {
    write_sound(time, folded - sound_start, value & 0x0F);
  } else if ((folded & 0xFFF0) == sprite_positions_start) {
    write_sprite(time, state_.sprite_positions[folded & 0x0F], value);
  } else if (folded >= watchdog_start) {
    feed_watchdog(time);
  }
}

void Machine::write_video_ram(Tick time, u16 address, u8 value) {
  u8& cell = (address < colour_ram_start ? state_.tile_ram : state_.colour_ram)[address & 0x3FFU];
  if (outputs_.picture && (cell != value || !shortcuts_.whole_lines)) {
    change_tile(time, address & 0x3FFU, cell, value);
  } else {
    cell = value;
  }
}

[[gnu::noinline]] void Machine::change_tile(Tick time, unsigned offset, u8& cell, u8 value) {
  if (shortcuts_.whole_lines) {
    raster_.draw_past_tile(time, offset, scene(), shown_tiles_);
  } else {
    draw_until(time);
  }
  cell = value;
}

void Machine::write_sprite(Tick time, u8& cell, u8 value) {
  if (outputs_.picture && (cell != value || !shortcuts_.whole_lines)) {
    change_sprite(time, cell, value);
  } else {
    cell = value;
  }
}

[[gnu::noinline]] void Machine::change_sprite(Tick time, u8& cell, u8 value) {
  draw_until(time);
  cell = value;
}

[[gnu::noinline]] void Machine::write_sound(Tick time, unsigned index, u8 value) {
  if (const auto needed =
          shortcuts_.whole_rounds ? state_.sound.needed_before_write(time, index, value) : time) {
    play_until(*needed);
    state_.sound.write(index, value, adder_latch_of(state_.revision));
  }
}

[[gnu::noinline]] void Machine::write_latch(Tick time, LatchBit bit, bool on) {
  if (state_.latched(bit) == on) {
    return;
  }
  switch (bit) {
  case LatchBit::InterruptEnable:
    if (on) {
      // The next VBLANK edge will set the flip-flop, just after its T-state has begun.
      const Tick edge = end_of_frame(frame_at(time));
      state_.interrupt = {state_.bus_waits ? edge + 1 : edge - 2, std::numeric_limits<Tick>::max()};
    } else {
      // Only this clears it. A write in T3 comes too late for that instruction's sample.
      state_.interrupt.until = state_.bus_waits ? time + 1 : 0;
    }
    break;
  case LatchBit::SoundEnable:
    play_until(time);
    state_.sound.enable(on);
    break;
  case LatchBit::Flip: draw_until(time); break;
  case LatchBit::CoinCounter: state_.coins_counted += on ? 1 : 0; break;
  default: break;
  }
  state_.latch ^= low_byte(1U << static_cast<u8>(bit));
}

void Machine::feed_watchdog(Tick time) {
  const u64 frame = frame_at(time);
  if (frame < state_.reset_frame) {
    state_.reset_frame = frame + watchdog_frames;
  }
}

video::Scene Machine::scene() const {
  return {roms_->graphics(),       state_.tile_ram,
          state_.colour_ram,       std::span(state_.work_ram).last<16>(),
          state_.sprite_positions, state_.latched(LatchBit::Flip),
          state_.sprites == 8};
}

void Machine::draw_until(Tick time) {
  if (!outputs_.picture) {
    return;
  }
  if (shortcuts_.whole_lines) {
    raster_.draw_until(time, scene(), shown_tiles_);
  } else {
    raster_.scan_until(time, scene());
    shown_tiles_.forget();
  }
}

void Machine::play_until(Tick time) {
  audio::SampleBuffer* output = outputs_.sound ? &samples_ : nullptr;
  const audio::AdderLatch latch = adder_latch_of(state_.revision);
  if (outputs_.turns) {
    turns_.add_until(time, state_.sound, roms_->chips().waveforms, latch);
  }
  if (shortcuts_.whole_rounds) {
    state_.sound.run_until(time, roms_->chips().waveforms, output, latch);
  } else {
    state_.sound.tick_until(time, roms_->chips().waveforms, output, latch);
  }
}

} // namespace waka::board
