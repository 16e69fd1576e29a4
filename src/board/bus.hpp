// The Z80's side of the board. Signal 2H gives the shared bus to the CPU on even T-states, and to
// video and sound on odd ones. A read whose T2 falls on an odd one waits for a T-state. A write
// never waits: it holds its data through T2 and T3, and takes effect in whichever is even.
#pragma once

#include "address_map.hpp"
#include "daughterboard.hpp"
#include "machine.hpp"
#include "z80/bus.hpp"
#include "z80/detail/core.hpp"

#include <algorithm>

namespace waka::board {

class Bus {
public:
  explicit Bus(Machine& machine)
      : machine_(machine), image_(machine.roms_->image(machine.state_.decoder_on).data()),
        most_waits_(machine.state_.bus_waits ? 1 : 0) {}

  WAKA_Z80_INLINE z80::Reply fetch(Tick start, u16 address, u16 /*refresh*/) {
    const u16 cell = image_[address];
    if (cell < Roms::needs_logic) [[likely]] {
      return {low_byte(cell), 0};
    }
    return read_with_logic(start, address);
  }

  WAKA_Z80_INLINE z80::Reply read(Tick start, u16 address) {
    const u16 cell = image_[address];
    if (cell < Roms::needs_logic) [[likely]] {
      return {low_byte(cell), 0};
    }
    if ((address & 0x5C00) == work_ram_start) [[likely]] {
      return {machine_.state_.work_ram[address & 0x3FF], waits_from(start)};
    }
    return read_with_logic(start, address);
  }

  WAKA_Z80_INLINE unsigned write(Tick start, u16 address, u8 data) {
    const auto offset = static_cast<u16>(address - work_ram_start);
    if (offset < sprite_attributes_start - work_ram_start) [[likely]] {
      machine_.state_.work_ram[offset] = data;
    } else {
      write_with_logic(start, address, data);
    }
    return 0;
  }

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
  unsigned waits_from(Tick start) const { return ~static_cast<unsigned>(start) & most_waits_; }

  [[gnu::noinline]] z80::Reply read_with_logic(Tick start, u16 address) {
    if (!on_shared_bus(address)) [[unlikely]] {
      spring_trap(address);
      return {low_byte(image_[address]), 0};
    }
    return {machine_.read_device(address), waits_from(start)};
  }

  [[gnu::noinline]] void write_with_logic(Tick start, u16 address, u8 data) {
    if (on_shared_bus(address)) {
      machine_.write_device((start + 2) & ~Tick{1}, address, data);
    } else if (image_[address] >= Roms::needs_logic) {
      spring_trap(address);
    }
  }

  void spring_trap(u16 address) {
    bool& decoder_on = machine_.state_.decoder_on;
    decoder_on = daughterboard::trap_at(address).value_or(decoder_on);
    image_ = machine_.roms_->image(decoder_on).data();
  }

  Machine& machine_;
  const u16* image_;
  unsigned most_waits_;
};

} // namespace waka::board
