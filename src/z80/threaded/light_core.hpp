// The processor as one handler sees it. The instructions of `detail/` run on it unchanged.
#pragma once

#include "../detail/core.hpp"
#include "decode.hpp"

#include <array>
#include <bitset>
#include <cstddef>

namespace waka::z80::threaded {

/// A bus whose program is decoded: it has the `bytes` and `handlers` at each address, and may
/// change with any access. Plain RAM is reached directly, and a read of it waits for an odd T-state
/// unless `most_waits` is 0. To keep calls out of the handlers, any other write is made as its
/// instruction ends, and never waits; `read` should inline whole, and is told only whether its time
/// is even.
template <class T>
concept DecodedBus = Bus<T> && requires(T bus, u16 address, unsigned length) {
  { bus.program() } -> std::same_as<const typename T::Program*>;
  { bus.in_plain_ram(address, length) } -> std::same_as<bool>;
  { bus.plain_ram(address) } -> std::same_as<u8*>;
  { bus.most_waits() } -> std::same_as<unsigned>;
};

/// The time since an even origin and the count of fetches, in one word, so that an instruction
/// advances both with one addition. The origin is chosen so that a single bit marks the deadline.
struct Clock {
  static constexpr u32 deadline = 0x4000;
  static constexpr u32 unsettled = 0x8000; ///< A write is still to be made, or the program changed.
  static constexpr u32 watching = 0x10000; ///< Set throughout a run that has stops.
  static constexpr u32 one_fetch = 0x20000;

  u32 bits;

  WAKA_Z80_INLINE u32 time() const { return bits % unsettled; }
  WAKA_Z80_INLINE u32 fetches() const { return bits / one_fetch; }
  WAKA_Z80_INLINE bool expired() const { return (bits & deadline) != 0; }
  WAKA_Z80_INLINE bool alarmed() const { return (bits & (deadline | unsettled | watching)) != 0; }
};

struct LateWrite {
  Clock start;
  u16 address;
  u8 data;
  bool due;
};

/// What lasts from one handler to the next. PC and the clock are here only between chains of them.
template <DecodedBus B> struct Thread {
  Registers registers;
  B bus;
  Tick origin;
  Clock clock;
  const std::bitset<0x10000>* stops;
  unsigned passes_left; ///< Of `counted` instructions.
  bool goes_on = false;
  std::array<LateWrite, 2> late_writes{}; ///< No instruction reads after it has written.
};

/// It lasts for one instruction, and compiles to no more than what that instruction touches.
template <DecodedBus B> struct LightCore : detail::Sequences<LightCore<B>> {
  Thread<B>& thread;
  const typename B::Program* program;
  u16 pc;
  Clock clock;
  u16& index;

  Registers& registers = thread.registers;
  u8 &a = registers.a, &f = registers.f, &i = registers.i, &r = registers.r;
  u16 &bc = registers.bc, &de = registers.de, &hl = registers.hl;
  u16 &sp = registers.sp, &wz = registers.wz;
  u16 &af_alt = registers.af_alt, &bc_alt = registers.bc_alt;
  u16 &de_alt = registers.de_alt, &hl_alt = registers.hl_alt;
  u8& interrupt_mode = registers.interrupt_mode;
  bool &iff1 = registers.iff1, &iff2 = registers.iff2;

  u8 previous_q = registers.q;
  u8 q = 0;
  const u8* next_byte = nullptr;
  unsigned writes = 0;
  bool left_boundary = false;

  /// Begins after the instruction's `fetches` opcode bytes.
  WAKA_Z80_INLINE LightCore(Thread<B>& running, const typename B::Program* decoded,
                            std::size_t address, Clock start, unsigned fetches, u16& index_register)
      : thread(running), program(decoded), pc(static_cast<u16>(address + fetches)),
        clock{start.bits + fetches * (Clock::one_fetch + 4)}, index(index_register),
        next_byte(&decoded->bytes[address] + fetches) {}

  WAKA_Z80_INLINE u16 af() const { return registers.af(); }
  WAKA_Z80_INLINE void set_af(u16 value) { registers.set_af(value); }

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

  WAKA_Z80_INLINE u8 read(u16 address) {
    if (thread.bus.in_plain_ram(address, 1)) [[likely]] {
      return read_ram(thread.bus.plain_ram(address));
    }
    const Reply reply = thread.bus.read(clock.bits, address);
    if (thread.bus.program() != program) [[unlikely]] {
      clock.bits |= Clock::unsettled;
    }
    return finish(3, reply);
  }

  WAKA_Z80_INLINE u8 in(u16 port) { return finish(4, thread.bus.in(now(), port)); }
  WAKA_Z80_INLINE void out(u16 port, u8 data) { idle(4 + thread.bus.out(now(), port, data)); }

  WAKA_Z80_INLINE void write(u16 address, u8 data) {
    if (thread.bus.in_plain_ram(address, 1)) [[likely]] {
      *thread.bus.plain_ram(address) = data;
    } else {
      thread.late_writes[writes] = {clock, address, data, true};
      clock.bits |= Clock::unsettled;
    }
    ++writes;
    idle(3);
  }

  // Both bytes of a word nearly always lie in plain RAM, and then one test will do.

  WAKA_Z80_INLINE u16 read_word(u16 address) {
    if (thread.bus.in_plain_ram(address, 2)) [[likely]] {
      const u8* cells = thread.bus.plain_ram(address);
      const u8 low = read_ram(cells);
      return make_word(read_ram(cells + 1), low);
    }
    return Sequences::read_word(address);
  }

  WAKA_Z80_INLINE void write_word_downwards(u16 address, u16 value) {
    if (thread.bus.in_plain_ram(address, 2)) [[likely]] {
      u8* cells = thread.bus.plain_ram(address);
      cells[0] = low_byte(value), cells[1] = high_byte(value);
      idle(6);
    } else {
      Sequences::write_word_downwards(address, value);
    }
  }

private:
  using Sequences = detail::Sequences<LightCore>;

  WAKA_Z80_INLINE u8 read_ram(const u8* cell) {
    clock.bits = (clock.bits | thread.bus.most_waits()) + 3;
    return *cell;
  }

  WAKA_Z80_INLINE Tick now() const { return thread.origin + clock.time(); }

  WAKA_Z80_INLINE u8 finish(unsigned t_states, Reply reply) {
    idle(t_states + reply.waits);
    return reply.data;
  }
};

} // namespace waka::z80::threaded
