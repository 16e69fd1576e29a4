// The Z80's side of the board. Signal 2H gives the shared bus to the CPU on even T-states, and to
// video and sound on odd ones. A read whose T2 falls on an odd one waits for a T-state. A write
// never waits: it holds its data through T2 and T3, and takes effect in whichever is even.
#pragma once

#include "address_map.hpp"
#include "machine.hpp"
#include "tripwire.hpp"
#include "z80/bus.hpp"
#include "z80/detail/core.hpp"

#include <algorithm>

namespace waka::board {

/// What a read finds at an address with A14 set.
WAKA_Z80_INLINE u8 read_shared(const State& state, u16 address) {
  if (is_io(address)) {
    // A closed switch reads 0.
    const unsigned closed = state.controls | (state.switches.cocktail ? 0x8000U : 0U);
    const u32 ports = (closed ^ 0xFFFFU) | u32{make_word(undriven, state.switches.dsw)} << 16U;
    return low_byte(ports >> (address / 0x40 % 4 * 8));
  }
  const unsigned offset = address & 0x3FFU;
  if (fold_shared(address) < hole_start) {
    return (fold_shared(address) < colour_ram_start ? state.tile_ram : state.colour_ram)[offset];
  }
  return fold_shared(address) < work_ram_start ? undriven : state.work_ram[offset];
}

class Bus {
public:
  using Program = Roms::Program;

  static constexpr unsigned plain_ram_size = sprite_attributes_start - work_ram_start;

  explicit Bus(Machine& machine)
      : machine_(machine), program_(&machine.roms_->program(machine.state_.decoder_on)),
        most_waits_(machine.state_.bus_waits ? 1 : 0),
        plain_bytes_(plain_ram_size - machine.watched_ram_),
        plain_words_(std::max(plain_bytes_, 1U) - 1) {}

  z80::Reply fetch(Tick start, u16 address, u16 /*refresh*/) { return read(start, address); }

  WAKA_Z80_INLINE z80::Reply read(Tick start, u16 address) {
    if (on_shared_bus(address)) {
      if (Tripwire* wire = machine_.tripwire_; wire != nullptr && wire->reads[address])
          [[unlikely]] {
        wire->touched = true;
      }
      return {read_shared(machine_.state_, address), ~static_cast<unsigned>(start) & most_waits_};
    }
    spring_any_trap(address);
    return {program_->bytes[address], 0};
  }

  /// Whether the cells at `address` are all work RAM that the video does not read, and no tripwire
  /// watches. `length` is 1 or 2.
  WAKA_Z80_INLINE bool in_plain_ram(u16 address, unsigned length) const {
    return u32{address} - work_ram_start < (length == 1 ? plain_bytes_ : plain_words_);
  }

  WAKA_Z80_INLINE u8* plain_ram(u16 address) {
    return &machine_.state_.work_ram[u32{address} - work_ram_start];
  }

  unsigned most_waits() const { return most_waits_; }

  unsigned write(Tick start, u16 address, u8 data) {
    if (Tripwire* wire = machine_.tripwire_) [[unlikely]] {
      if (wire->writes[address] ||
          (wire->changes[address] &&
           (!is_ram(address) || read_shared(machine_.state_, address) != data))) {
        wire->trip(start, start);
      }
    }
    if (on_shared_bus(address)) {
      machine_.write_device((start + 2) & ~Tick{1}, address, data);
    } else {
      spring_any_trap(address);
    }
    return 0;
  }

  const Roms::Program* program() const { return program_; }

  /// No device answers IN.
  static z80::Reply in(Tick /*start*/, u16 /*port*/) { return {0xFF, 0}; }

  /// The sync bus controller has no address pins, so any port loads the vector.
  unsigned out(Tick /*start*/, u16 /*port*/, u8 data) {
    machine_.state_.interrupt_vector = data;
    return 0;
  }

  bool interrupt(Tick sample) const { return machine_.state_.interrupt.contains(sample); }

  /// Only a VBLANK edge sets the flip-flop.
  Tick no_interrupt_before(Tick now) const {
    const InterruptSpan& span = machine_.state_.interrupt;
    const Tick next = end_of_frame(frame_at(now)) - 2;
    return span.until >= now ? std::min(next, span.from) : next;
  }

  z80::Reply acknowledge(Tick /*start*/, u16 /*address*/, u16 /*refresh*/) const {
    return {machine_.state_.interrupt_vector, 0};
  }

private:
  WAKA_Z80_INLINE void spring_any_trap(u16 address) {
    const Roms::Access access = program_->access(address);
    if (access != Roms::Access::Rom) [[unlikely]] {
      machine_.state_.decoder_on = access == Roms::Access::DecoderOn;
      program_ = &machine_.roms_->program(access == Roms::Access::DecoderOn);
    }
  }

  Machine& machine_;
  const Roms::Program* program_;
  unsigned most_waits_;
  unsigned plain_bytes_;
  unsigned plain_words_;
};

} // namespace waka::board
