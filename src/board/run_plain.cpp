// The plain path: the Z80 fetches and decodes each instruction, and its cycles can be recorded.
#include "bus.hpp"
#include "machine.hpp"
#include "z80/cpu.hpp"

namespace waka::board {

/// Passes each cycle on to the board, and notes it in a step if there is one.
class Machine::RecordingBus {
public:
  RecordingBus(Machine& machine, Step* step) : machine_(machine), bus_(machine), step_(step) {}

  [[gnu::noinline]] z80::Reply fetch(Tick start, u16 address, u16 refresh) {
    return note(BusCycle::Kind::Fetch, start, address, bus_.fetch(start, address, refresh));
  }

  [[gnu::noinline]] z80::Reply read(Tick start, u16 address) {
    return note(BusCycle::Kind::Read, start, address, bus_.read(start, address));
  }

  [[gnu::noinline]] unsigned write(Tick start, u16 address, u8 data) {
    const u8 replaced = step_ ? machine_.peek(address) : 0;
    const unsigned waits = bus_.write(start, address, data);
    return note(BusCycle::Kind::Write, start, address, {data, waits}, replaced).waits;
  }

  z80::Reply in(Tick start, u16 port) {
    return note(BusCycle::Kind::In, start, port, Bus::in(start, port));
  }

  unsigned out(Tick start, u16 port, u8 data) {
    return note(BusCycle::Kind::Out, start, port, {data, bus_.out(start, port, data)}).waits;
  }

  bool interrupt(Tick sample) const { return bus_.interrupt(sample); }

  Tick no_interrupt_before(Tick now) const { return bus_.no_interrupt_before(now); }

  z80::Reply acknowledge(Tick start, u16 address, u16 refresh) {
    const z80::Reply reply = bus_.acknowledge(start, address, refresh);
    return note(BusCycle::Kind::Acknowledge, start, address, reply);
  }

private:
  z80::Reply note(BusCycle::Kind kind, Tick start, u16 address, z80::Reply reply, u8 replaced = 0) {
    if (Tripwire* wire = machine_.tripwire_) [[unlikely]] {
      using enum BusCycle::Kind;
      if ((kind == Read && wire->reads[address]) || (kind == Acknowledge && wire->interrupts) ||
          ((kind == In || kind == Out) && wire->ports)) {
        wire->trip(start, start);
      }
    }
    if (step_) {
      step_->cycle_slots[step_->cycle_count++] = {start,      kind,     address,
                                                  reply.data, replaced, low_byte(reply.waits)};
    }
    return reply;
  }

  const Machine& machine_;
  Bus bus_;
  Step* step_;
};

void Machine::run_plain(Tick deadline, const AddressSet* stops, Step* step) {
  RecordingBus bus(*this, step);
  z80::run_until(state_.cpu, bus, deadline, [stops](const z80::Registers& registers) {
    return registers.halted() || (stops && (*stops)[registers.pc]);
  });
}

} // namespace waka::board
