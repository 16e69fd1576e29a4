// The processor as one handler sees it. The instructions of `detail/` run on it unchanged.
#pragma once

#include "../detail/core.hpp"
#include "decode.hpp"

#include <array>
#include <bitset>
#include <cstddef>

namespace waka::z80::threaded {

/// A bus whose program is decoded. To keep calls out of the handlers, `read` should inline whole,
/// and is told only whether its cycle starts on an even T-state or an odd one. A write that
/// `write_at_once` declines goes to `write` as its instruction ends. Fetches and writes never wait.
template <class T>
concept DecodedBus = Bus<T> && requires(T bus, u16 address, u8 data) {
  { bus.code() } -> std::same_as<const u8*>;
  { bus.handler_at(address) } -> std::same_as<HandlerNumber>;
  { bus.write_at_once(address, data) } -> std::same_as<bool>;
};

/// The time since an even origin and the count of fetches, in one word, so that an instruction
/// advances both with one addition. The origin is chosen so that a single bit marks the deadline.
struct Clock {
  static constexpr u32 deadline = 0x4000;
  static constexpr u32 watching = 0x8000; ///< Set throughout a run that has stops.
  static constexpr u32 one_fetch = 0x10000;

  u32 bits;

  WAKA_Z80_INLINE u32 time() const { return bits % watching; }
  WAKA_Z80_INLINE u32 fetches() const { return bits / one_fetch; }
  WAKA_Z80_INLINE bool expired() const { return (bits & deadline) != 0; }
  WAKA_Z80_INLINE bool alarmed() const { return (bits & (deadline | watching)) != 0; }
};

struct LateWrite {
  Clock start;
  u16 address;
  u8 data;
  bool due;
};

/// The registers that one instruction most often hands to the next, a word each. Processors pass a
/// word from a store to a load several times as fast as they do a byte.
struct BusyRegisters {
  u32 a, f, bc, de, hl, sp, ix, iy;

  explicit BusyRegisters(const Registers& r)
      : a(r.a), f(r.f), bc(r.bc), de(r.de), hl(r.hl), sp(r.sp), ix(r.ix), iy(r.iy) {}

  void store(Registers& r) const {
    r.a = low_byte(a), r.f = low_byte(f), r.bc = static_cast<u16>(bc), r.de = static_cast<u16>(de);
    r.hl = static_cast<u16>(hl), r.sp = static_cast<u16>(sp);
    r.ix = static_cast<u16>(ix), r.iy = static_cast<u16>(iy);
  }
};

/// What lasts from one handler to the next. PC and the clock are here only between chains of them.
template <DecodedBus B> struct Thread {
  BusyRegisters busy;
  Registers registers; ///< The others.
  B bus;
  Tick origin;
  Clock clock;
  const std::bitset<0x10000>* stops;
  unsigned passes_left; ///< Of `counted` instructions.
  bool goes_on = false;
  std::array<LateWrite, 2> late_writes{}; ///< No instruction reads after it has written.
};

template <DecodedBus B> struct LightCore : detail::Sequences<LightCore<B>> {
  Thread<B>& thread;
  u16 pc;
  Clock clock;
  u32& index_word;

  // An instruction works on copies of the busy registers, and on the others in place.
  const BusyRegisters before = thread.busy;
  const u32 index_before = index_word;
  u8 a = low_byte(before.a), f = low_byte(before.f);
  u16 bc = static_cast<u16>(before.bc), de = static_cast<u16>(before.de);
  u16 hl = static_cast<u16>(before.hl), sp = static_cast<u16>(before.sp);
  u16 index = static_cast<u16>(index_before);

  Registers& registers = thread.registers;
  u8 &i = registers.i, &r = registers.r;
  u16& wz = registers.wz;
  u16 &af_alt = registers.af_alt, &bc_alt = registers.bc_alt;
  u16 &de_alt = registers.de_alt, &hl_alt = registers.hl_alt;
  u8& interrupt_mode = registers.interrupt_mode;
  bool &iff1 = registers.iff1, &iff2 = registers.iff2;

  u8 previous_q = registers.q;
  u8 q = 0;
  const u8* next_byte = nullptr;
  unsigned writes = 0;
  bool writes_late = false;
  bool left_boundary = false;

  /// Begins after the instruction's `fetches` opcode bytes.
  WAKA_Z80_INLINE LightCore(Thread<B>& running, std::size_t address, Clock start, unsigned fetches,
                            u32& index_register)
      : thread(running), pc(static_cast<u16>(address + fetches)),
        clock{start.bits + fetches * (Clock::one_fetch + 4)}, index_word(index_register),
        next_byte(running.bus.code() + address + fetches) {}

  WAKA_Z80_INLINE u16 af() const { return make_word(a, f); }
  WAKA_Z80_INLINE void set_af(u16 value) { a = high_byte(value), f = low_byte(value); }

  /// Ends the instruction.
  WAKA_Z80_INLINE void store() {
    BusyRegisters& busy = thread.busy;
    update(busy.a, before.a, a), update(busy.f, before.f, f), update(busy.bc, before.bc, bc);
    update(busy.de, before.de, de), update(busy.hl, before.hl, hl), update(busy.sp, before.sp, sp);
    update(index_word, index_before, index);
    registers.q = q;
  }

  WAKA_Z80_INLINE void leave(Boundary left) {
    registers.boundary = left;
    left_boundary = true;
  }

  WAKA_Z80_INLINE void settle_r() {
    registers.count_refreshes(clock.fetches());
    clock.bits %= Clock::one_fetch;
  }

  WAKA_Z80_INLINE void idle(unsigned t_states) { clock.bits += t_states; }

  WAKA_Z80_INLINE u8 immediate() {
    idle(3);
    pc = detail::plus(pc, 1);
    return *next_byte++;
  }

  WAKA_Z80_INLINE u8 read(u16 address) { return finish(3, thread.bus.read(clock.bits, address)); }
  WAKA_Z80_INLINE u8 in(u16 port) { return finish(4, thread.bus.in(now(), port)); }
  WAKA_Z80_INLINE void out(u16 port, u8 data) { idle(4 + thread.bus.out(now(), port, data)); }

  WAKA_Z80_INLINE void write(u16 address, u8 data) {
    if (!thread.bus.write_at_once(address, data)) [[unlikely]] {
      thread.late_writes[writes] = {clock, address, data, true};
      writes_late = true;
    }
    ++writes;
    idle(3);
  }

private:
  /// Compiles to nothing for a register that the instruction leaves alone, and else to one store.
  template <class T>
  WAKA_Z80_INLINE static void update(u32& word, [[maybe_unused]] u32 old, T value) {
#ifdef __GNUC__
    if (const bool same = static_cast<T>(old) == value; __builtin_constant_p(same) && same) {
      return;
    }
#endif
    word = value;
  }

  WAKA_Z80_INLINE Tick now() const { return thread.origin + clock.time(); }

  WAKA_Z80_INLINE u8 finish(unsigned t_states, Reply reply) {
    idle(reply.waits);
    idle(t_states);
    return reply.data;
  }
};

} // namespace waka::z80::threaded
