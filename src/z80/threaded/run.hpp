// The handlers of threaded code. Each runs one instruction and ends by calling the next, which an
// optimiser makes a jump, with PC and the clock in the host's registers.
#pragma once

#include "../detail/main_page.hpp"
#include "light_core.hpp"

#include <algorithm>
#include <utility>

namespace waka::z80::threaded {

/// Builds that are known to leave such calls as calls return to a loop instead.
#if defined(__OPTIMIZE__) && !defined(WAKA_Z80_NO_FORCED_INLINING) &&                              \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__wasm__)
inline constexpr bool chains_handlers = true;
#else
inline constexpr bool chains_handlers = false;
#endif

/// A run ends after this many T-states, which bounds the stack should any other build leave them.
inline constexpr Tick longest_run = 16'000;
static_assert(longest_run < Clock::deadline);

template <DecodedBus B> struct Handlers {
  /// The first instruction runs even if it is at a stop.
  static void run(Thread<B>& thread) {
    do {
#ifdef __wasm__
      switch_to_handler(thread, std::make_integer_sequence<HandlerNumber, 256>{});
#else
      dispatch(thread, thread.bus.program(), thread.registers.pc, thread.clock);
#endif
    } while (std::exchange(thread.goes_on, false));
  }

private:
  using Program = typename B::Program;
  using Handler = void (*)(Thread<B>& thread, const Program* program, std::size_t pc, Clock clock);
  using Table = std::array<Handler, handler_count>;

  static const Table table;

  WAKA_Z80_INLINE static void dispatch(Thread<B>& thread, const Program* program, std::size_t pc,
                                       Clock clock) {
    table[program->handlers[pc]](thread, program, pc, clock);
  }

#ifdef __wasm__
  /// An indirect call is checked there, and costs more than most instructions. This compiles to a
  /// jump table with the main page's handlers inline.
  template <HandlerNumber... Numbers>
  WAKA_Z80_INLINE static void switch_to_handler(Thread<B>& thread,
                                                std::integer_sequence<HandlerNumber, Numbers...>) {
    const Program* program = thread.bus.program();
    const std::size_t pc = thread.registers.pc;
    const Clock clock = thread.clock;
    const HandlerNumber number = program->handlers[pc];
    if (!((number == Numbers && (run_inline<Numbers>(thread, program, pc, clock), true)) || ...)) {
      dispatch(thread, program, pc, clock);
    }
  }

  template <HandlerNumber Number>
  WAKA_Z80_INLINE static void run_inline(Thread<B>& thread, const Program* program, std::size_t pc,
                                         Clock clock) {
    if constexpr (constexpr u8 opcode = low_byte(Number); decode(opcode, opcode) == Number) {
      [[clang::always_inline]] run_instruction<Page::Main, opcode>(thread, program, pc, clock);
    }
  }
#endif

  WAKA_Z80_INLINE static void end(Thread<B>& thread, const Program* /*program*/, std::size_t pc,
                                  Clock clock) {
    thread.registers.pc = static_cast<u16>(pc);
    thread.clock = clock;
  }

  WAKA_Z80_INLINE static void proceed(Thread<B>& thread, const Program* program, std::size_t pc,
                                      Clock clock) {
    if constexpr (chains_handlers) {
      dispatch(thread, program, pc, clock);
    } else {
      end(thread, program, pc, clock);
      thread.goes_on = true;
    }
  }

  /// Whatever is rare between two instructions is behind one test of the clock, and done here.
  [[gnu::noinline]] static void answer_alarm(Thread<B>& thread, const Program* program,
                                             std::size_t pc, Clock clock) {
    if ((clock.bits & Clock::unsettled) != 0) {
      end(thread, program, pc, {clock.bits - Clock::unsettled});
      settle(thread);
    } else if (clock.expired() || (*thread.stops)[pc]) [[unlikely]] {
      end(thread, program, pc, clock);
    } else {
      proceed(thread, program, pc, clock);
    }
  }

  WAKA_Z80_INLINE static void go_on(Thread<B>& thread, const Program* program, std::size_t pc,
                                    Clock clock) {
    if (clock.alarmed()) [[unlikely]] {
      answer_alarm(thread, program, pc, clock);
    } else {
      proceed(thread, program, pc, clock);
    }
  }

  [[gnu::noinline]] static void settle(Thread<B>& thread) {
    for (LateWrite& write : thread.late_writes) {
      if (std::exchange(write.due, false)) {
        thread.bus.write(thread.origin + write.start.time(), write.address, write.data);
      }
    }
    go_on(thread, thread.bus.program(), thread.registers.pc, thread.clock);
  }

  static void count_pass(Thread<B>& thread, const Program* program, std::size_t pc, Clock clock) {
    if (--thread.passes_left == 0) {
      end(thread, program, pc, clock);
      return;
    }
    const HandlerNumber own = handler_number(Page::Main, program->bytes[pc]);
    table[own](thread, program, pc, clock);
  }

  template <Page P, u8 Opcode>
  static void run_instruction(Thread<B>& thread, const Program* program, std::size_t pc,
                              Clock clock) {
    using detail::Pointer;
    LightCore<B> cpu(thread, program, pc, clock, P == Page::Main ? 1 : 2,
                     P == Page::Iy ? thread.registers.iy : thread.registers.ix);
    if constexpr (P == Page::Bit) {
      detail::BitPage::execute<Opcode>(cpu);
    } else if constexpr (P == Page::Extended) {
      detail::ExtendedPage::execute<Opcode>(cpu);
    } else {
      constexpr Pointer pointer = P == Page::Main ? Pointer::Hl : Pointer::Index;
      detail::MainPage<pointer>::template execute<Opcode>(cpu);
    }
    thread.registers.q = cpu.q;
    if (cpu.left_boundary) { // No instruction both writes and leaves a boundary.
      end(thread, program, cpu.pc, cpu.clock);
    } else {
      go_on(thread, program, cpu.pc, cpu.clock);
    }
  }

  /// Only the numbers that `decode` can give have an instruction compiled for them.
  template <HandlerNumber Number> static constexpr Handler handler() {
    constexpr Page page{high_byte(Number)};
    constexpr u8 opcode = low_byte(Number);
    if constexpr (page == Page::Special) {
      return Number == counted ? count_pass : end;
    } else if constexpr (decode(first_byte(page, opcode), opcode) == Number) {
      return run_instruction<page, opcode>;
    } else {
      return end;
    }
  }

  static constexpr u8 first_byte(Page page, u8 opcode) {
    const std::array bytes{opcode, prefix_bit, prefix_extended, prefix_ix, prefix_iy};
    return bytes[static_cast<u8>(page)];
  }

  template <HandlerNumber... Numbers>
  static constexpr Table make_table(std::integer_sequence<HandlerNumber, Numbers...>) {
    return {handler<Numbers>()...};
  }
};

template <DecodedBus B>
constinit const typename Handlers<B>::Table Handlers<B>::table =
    make_table(std::make_integer_sequence<HandlerNumber, handler_count>{});

/// Whether `run` can take the next step, given that it is not an interrupt.
template <DecodedBus B> bool can_run(const Registers& registers, const B& bus) {
  return !registers.halted() && !registers.within_prefix_chain() &&
         bus.program()->handlers[registers.pc] != unhandled;
}

/// Runs one or more instructions that begin before `deadline`, with no look at the interrupt lines.
/// It ends early at a `Boundary`, before an instruction that is unhandled or at one of `stops`, and
/// before the last of `passes` that are counted, which must be more than one. Returns whether that
/// last was the reason.
template <DecodedBus B>
bool run(Cpu& cpu, const B& bus, Tick deadline, const std::bitset<0x10000>* stops,
         unsigned passes) {
  const Tick even_end = std::min(deadline, cpu.now + longest_run) & ~Tick{1};
  const Tick origin = even_end - Clock::deadline;
  const Clock start{static_cast<u32>(cpu.now - origin) | (stops ? Clock::watching : 0)};
  Thread<B> thread{cpu.registers, bus, origin, start, stops, passes};
  thread.registers.boundary = Boundary::Plain;
  Handlers<B>::run(thread);
  cpu = {thread.registers, origin + thread.clock.time()};
  cpu.registers.count_refreshes(thread.clock.fetches());
  return thread.passes_left == 0;
}

} // namespace waka::z80::threaded
