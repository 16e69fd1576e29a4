// waka's own Z80 for `waka z80 test --core`, claiming all that the header can carry.
#include <waka/z80/cpu.hpp>
#include <waka/z80_core.h>

namespace {

using namespace waka;

/// Each step begins at T-state 0.
struct Wiring {
  const WakaZ80Bus* bus = nullptr;
  unsigned lines = 0;
  u8 vector = 0xFF;

  z80::Reply fetch(Tick start, u16 address, u16 refresh) const {
    const z80::Reply reply = read(start, address);
    bus->refresh(refresh);
    return reply;
  }

  z80::Reply read(Tick start, u16 address) const { return {bus->read(address, time(start))}; }
  z80::Reply in(Tick start, u16 port) const { return {bus->in(port, time(start))}; }

  unsigned write(Tick start, u16 address, u8 data) const {
    bus->write(address, data, time(start));
    return 0;
  }

  unsigned out(Tick start, u16 port, u8 data) const {
    bus->out(port, data, time(start));
    return 0;
  }

  bool interrupt(Tick /*sample*/) const { return (lines & WAKA_Z80_INT) != 0; }
  z80::Reply acknowledge(Tick, u16 /*address*/, u16 /*refresh*/) const { return {vector}; }
  bool take_nmi(Tick /*sample*/) const { return (lines & WAKA_Z80_NMI) != 0; }

  static unsigned time(Tick start) { return static_cast<unsigned>(start); }
};

Wiring wiring;
z80::Cpu cpu;

void copy_same_names(const auto& from, auto& to) {
  to.pc = from.pc, to.sp = from.sp, to.ix = from.ix, to.iy = from.iy, to.wz = from.wz;
  to.bc = from.bc, to.de = from.de, to.hl = from.hl, to.af_alt = from.af_alt;
  to.bc_alt = from.bc_alt, to.de_alt = from.de_alt, to.hl_alt = from.hl_alt;
  to.i = from.i, to.r = from.r, to.q = from.q, to.iff1 = from.iff1, to.iff2 = from.iff2;
}

void set(const WakaZ80Registers* registers) {
  cpu.registers = {.interrupt_mode = registers->im};
  cpu.registers.set_af(registers->af);
  copy_same_names(*registers, cpu.registers);
  wiring.lines = 0;
}

void get(WakaZ80Registers* registers) {
  registers->af = cpu.registers.af();
  registers->im = cpu.registers.interrupt_mode;
  copy_same_names(cpu.registers, *registers);
}

unsigned step(unsigned lines, u8 vector) {
  cpu.now = 0;
  do {
    z80::step(cpu, wiring);
  } while (cpu.registers.within_prefix_chain());
  // This core looks at the lines before an instruction, so it gets them after this one.
  wiring.lines = lines;
  wiring.vector = vector;
  return Wiring::time(cpu.now);
}

} // namespace

const WakaZ80Core* waka_z80_core(const WakaZ80Bus* bus) {
  static constexpr WakaZ80Core core{
      WAKA_Z80_VERSION, WAKA_Z80_WZ | WAKA_Z80_Q | WAKA_Z80_REFRESH | WAKA_Z80_INTERRUPTS, set, get,
      step};
  wiring.bus = bus;
  return &core;
}
