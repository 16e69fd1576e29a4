#pragma once

#include "../bus.hpp"
#include "../registers.hpp"

// With every instruction inlined into the run loop, a `Core` never has its address taken, and the
// compiler keeps the Z80's registers in the host's.
#if defined(__OPTIMIZE__) && !defined(WAKA_Z80_NO_FORCED_INLINING)
#define WAKA_Z80_INLINE [[gnu::always_inline]] inline
#define WAKA_Z80_FLATTEN [[gnu::flatten]]
#else
#define WAKA_Z80_INLINE inline
#define WAKA_Z80_FLATTEN
#endif

namespace waka::z80::detail {

constexpr u16 plus(u16 address, int offset) {
  return static_cast<u16>(address + offset);
}

/// Copies field by field. A copy of the whole would pin both sides to memory.
WAKA_Z80_INLINE void copy_registers(const Registers& from, Registers& to) {
  to.a = from.a, to.f = from.f, to.bc = from.bc, to.de = from.de, to.hl = from.hl;
  to.ix = from.ix, to.iy = from.iy, to.sp = from.sp, to.pc = from.pc, to.wz = from.wz;
  to.af_alt = from.af_alt, to.bc_alt = from.bc_alt, to.de_alt = from.de_alt;
  to.hl_alt = from.hl_alt, to.i = from.i, to.r = from.r, to.q = from.q;
  to.interrupt_mode = from.interrupt_mode, to.iff1 = from.iff1, to.iff2 = from.iff2;
  to.boundary = from.boundary;
}

/// What any kind of running processor builds from its registers and machine cycles.
template <class Self> struct Sequences {
  WAKA_Z80_INLINE void set_flags(unsigned flags) { self().q = self().f = low_byte(flags); }

  WAKA_Z80_INLINE int displacement() { return static_cast<std::int8_t>(self().immediate()); }

  WAKA_Z80_INLINE u16 immediate_word() {
    const u8 low = self().immediate();
    return make_word(self().immediate(), low);
  }

  WAKA_Z80_INLINE u16 read_word(u16 address) {
    const u8 low = self().read(address);
    return make_word(self().read(plus(address, 1)), low);
  }

  WAKA_Z80_INLINE void write_word_downwards(u16 address, u16 value) {
    self().write(plus(address, 1), high_byte(value));
    self().write(address, low_byte(value));
  }

  WAKA_Z80_INLINE u16 pop() {
    const u16 value = self().read_word(self().sp);
    self().sp = plus(self().sp, 2);
    return value;
  }

  /// One T-state to move SP, then the high byte and the low.
  WAKA_Z80_INLINE void push(u16 value) {
    self().idle(1);
    self().sp = plus(self().sp, -2);
    self().write_word_downwards(self().sp, value);
  }

  WAKA_Z80_INLINE void jump(u16 address) { self().pc = self().wz = address; }

  WAKA_Z80_INLINE void call(u16 address) {
    push(self().pc);
    jump(address);
  }

private:
  friend Self;
  Sequences() = default;

  WAKA_Z80_INLINE Self& self() { return static_cast<Self&>(*this); }
};

/// A running processor, and its machine cycles. Only these spend time: the length of an
/// instruction is the sum of what it did.
template <Bus B> struct Core : Registers, Sequences<Core<B>> {
  B& bus;
  Tick now;
  Tick plain_until = 0; ///< Before this, one instruction follows another with nothing to check.
  u8 refreshes = 0;     ///< Fetches that are not yet counted in `r`.
  u8 previous_q = 0;    ///< Q as the instruction before this one left it.
  u8 pc_step = 1;       ///< 0 while an instruction comes from an interrupting device in mode 0.
  u16 index = 0;        ///< IX or IY, whichever the prefix named.

  WAKA_Z80_INLINE Core(const Cpu& cpu, B& wiring) : bus(wiring), now(cpu.now) {
    detail::copy_registers(cpu.registers, *this);
  }

  WAKA_Z80_INLINE void store(Registers& registers) const {
    detail::copy_registers(*this, registers);
    registers.count_refreshes(refreshes);
  }

  /// Leaves something behind that the next step has to look at.
  WAKA_Z80_INLINE void leave(Boundary left) {
    boundary = left;
    plain_until = 0;
  }

  WAKA_Z80_INLINE void settle_r() {
    count_refreshes(refreshes);
    refreshes = 0;
  }

  WAKA_Z80_INLINE void idle(unsigned t_states) { now += t_states; }

  /// An opcode fetch that leaves PC alone.
  WAKA_Z80_INLINE u8 fetch_in_place() { return finish(4, bus.fetch(now, pc, next_refresh())); }

  WAKA_Z80_INLINE u8 fetch() {
    const u8 opcode = fetch_in_place();
    pc = plus(pc, pc_step);
    return opcode;
  }

  WAKA_Z80_INLINE u8 acknowledge() { return finish(6, bus.acknowledge(now, pc, next_refresh())); }
  WAKA_Z80_INLINE u8 read(u16 address) { return finish(3, bus.read(now, address)); }
  WAKA_Z80_INLINE void write(u16 address, u8 data) { now += 3 + bus.write(now, address, data); }
  WAKA_Z80_INLINE u8 in(u16 port) { return finish(4, bus.in(now, port)); }
  WAKA_Z80_INLINE void out(u16 port, u8 data) { now += 4 + bus.out(now, port, data); }

  WAKA_Z80_INLINE u8 immediate() {
    const u8 data = read(pc);
    pc = plus(pc, pc_step);
    return data;
  }

private:
  WAKA_Z80_INLINE u8 finish(unsigned t_states, Reply reply) {
    now += t_states + reply.waits;
    return reply.data;
  }

  /// R goes on the bus before it counts.
  WAKA_Z80_INLINE u16 next_refresh() {
    const u16 address = make_word(i, low_byte((r & 0x80U) | ((r + refreshes) & 0x7FU)));
    ++refreshes;
    return address;
  }
};

} // namespace waka::z80::detail
