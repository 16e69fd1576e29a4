#include "history/state_layout.hpp"

namespace waka::history {
namespace {

void registers_layout(auto& io, auto& r) {
  io(r.a, r.f, r.bc, r.de, r.hl, r.ix, r.iy, r.sp, r.pc, r.wz);
  io(r.af_alt, r.bc_alt, r.de_alt, r.hl_alt);
  io(r.i, r.r, r.q, r.interrupt_mode, r.iff1, r.iff2, r.boundary);
}

void state_layout(auto& io, auto& state, Version version) {
  io(state.cpu.now);
  registers_layout(io, state.cpu.registers);
  io(state.tile_ram, state.colour_ram, state.work_ram, state.sprite_positions);
  auto& sound = state.sound;
  io(sound.registers, sound.now, sound.sum, sound.level, sound.carry, sound.enabled);
  io(state.interrupt.from, state.interrupt.until, state.interrupt_vector);
  io(state.latch, state.coins_counted, state.reset_frame, state.decoder_on);
  io(state.controls, state.switches.dsw, state.switches.cocktail, state.bus_waits);
  if (version >= Version::Second) {
    io(state.revision, state.sprites, sound.position, sound.clear_blocked);
  }
}

void raster_layout(auto& io, auto& raster, Version version) {
  io(raster.picture, raster.drawn_until, raster.line_buffer);
  io(raster.code, raster.sprite_across, raster.sprite_along, raster.tile_flipped);
  if (version >= Version::Second) {
    io(raster.tile_colour, raster.tile_half_shown);
  }
}

/// Sets are known by the checksum of this, so it is the same in every version.
void chips_layout(auto& io, auto& chips) {
  auto& graphics = chips.graphics;
  io(chips.wiring, chips.program, chips.upper_program);
  io(graphics.tiles, graphics.sprites, graphics.palette, graphics.colours, chips.waveforms);
}

bool all_inks(std::span<const video::Ink> inks) {
  return std::ranges::max(inks) < video::Palette{}.size();
}

} // namespace

void write(Writer& out, const board::State& state, Version version) {
  state_layout(out, state, version);
}

void write(Writer& out, const video::Raster& raster) {
  raster_layout(out, raster, Version::Newest);
}

base::Bytes bytes_of(const board::Chips& chips) {
  Writer out;
  chips_layout(out, chips);
  return std::move(out.bytes());
}

board::State read_state(Reader& in, Version version) {
  board::State state{.revision = board::Revision::First}; // Unless the layout says otherwise.
  state_layout(in, state, version);
  if (!state.valid()) {
    throw damaged("the board cannot be in the state that it holds");
  }
  return state;
}

video::Raster read_raster(Reader& in, Version version) {
  video::Raster raster;
  raster_layout(in, raster, version);
  if (!all_inks(raster.picture) || !all_inks(raster.line_buffer)) {
    throw damaged("its picture has colours that the board lacks");
  }
  return raster;
}

board::Chips read_chips(Reader& in) {
  board::Chips chips;
  chips_layout(in, chips);
  if (chips.wiring > board::Wiring::Daughterboard) {
    throw damaged("its chips have an unknown wiring");
  }
  return chips;
}

u32 checksum_of(const board::State& state, Version version) {
  Writer out;
  write(out, state, version);
  return base::crc32_of(out.bytes());
}

u32 identity_of(const board::Chips& chips) {
  return base::crc32_of(bytes_of(chips));
}

} // namespace waka::history
