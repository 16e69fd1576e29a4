// One step: what happens between two instructions, and the prefixes in front of one.
#pragma once

#include "main_page.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace waka::z80::detail {

inline constexpr auto indexed_opcodes = [] {
  std::array<bool, 256> table{};
  for (unsigned opcode = 0; opcode < table.size(); ++opcode) {
    table[opcode] = uses_index(low_byte(opcode));
  }
  return table;
}();

/// Runs the instruction whose first byte has been fetched.
WAKA_Z80_INLINE void execute(auto& cpu, u8 opcode) {
  if (is_index_prefix(opcode)) [[unlikely]] {
    const bool ix = opcode == prefix_ix;
    opcode = cpu.fetch();
    if (indexed_opcodes[opcode]) {
      cpu.index = ix ? cpu.ix : cpu.iy;
      dispatch<MainPage<Pointer::Index>>(cpu, opcode);
      if (ix) {
        cpu.ix = cpu.index;
      } else {
        cpu.iy = cpu.index;
      }
      return;
    }
    if (is_index_prefix(opcode)) { // A chain can be endless, so it must not be one step.
      cpu.leave(opcode == prefix_ix ? Boundary::AfterPrefixIx : Boundary::AfterPrefixIy);
      cpu.q = cpu.previous_q;
      return;
    }
  }
  dispatch<MainPage<Pointer::Hl>>(cpu, opcode);
}

/// The interrupt lines are sampled at the start of an instruction's last T-state.
WAKA_Z80_INLINE Tick sampling_time(const auto& cpu) {
  return cpu.now == 0 ? 0 : cpu.now - 1;
}

// NMI (5,3,3). The opcode is fetched and dropped. IFF2 remembers whether INT was enabled.
WAKA_Z80_INLINE void enter_nmi(auto& cpu) {
  cpu.boundary = Boundary::Plain;
  cpu.iff1 = false;
  cpu.fetch_in_place();
  cpu.call(0x0066);
}

// INT in mode 1 (7,3,3) or mode 2 (7,3,3,3,3). In mode 0 it returns the device's opcode.
WAKA_Z80_INLINE std::optional<u8> enter_interrupt(auto& cpu) {
  if (std::exchange(cpu.boundary, Boundary::Plain) == Boundary::AfterLoadAIr) {
    cpu.f &= low_byte(~unsigned{flag::pv}); // An NMOS part clears IFF2 before it is copied.
  }
  cpu.iff1 = cpu.iff2 = false;
  const u8 vector = cpu.acknowledge();
  if (cpu.interrupt_mode == 0) {
    cpu.pc_step = 0;
    return vector;
  }
  cpu.push(cpu.pc);
  cpu.jump(cpu.interrupt_mode == 1 ? u16{0x0038} : cpu.read_word(make_word(cpu.i, vector)));
  return std::nullopt;
}

/// Returns the first byte of the next instruction, unless this step is spent on something else.
template <Bus B> WAKA_Z80_INLINE std::optional<u8> begin_step(Core<B>& cpu) {
  if constexpr (NonMaskableBus<B>) {
    if (!cpu.within_prefix_chain() && cpu.bus.take_nmi(sampling_time(cpu))) [[unlikely]] {
      enter_nmi(cpu);
      return std::nullopt;
    }
  }
  if constexpr (InterruptingBus<B>) {
    if (cpu.iff1 && cpu.bus.interrupt(sampling_time(cpu)) && cpu.accepts_interrupt()) [[unlikely]] {
      return enter_interrupt(cpu);
    }
  }
  if (cpu.boundary != Boundary::Plain) [[unlikely]] {
    if (cpu.halted()) {
      cpu.fetch_in_place();
      return std::nullopt;
    }
    const bool prefixed = cpu.within_prefix_chain();
    const Boundary boundary = std::exchange(cpu.boundary, Boundary::Plain);
    if (prefixed) {
      return boundary == Boundary::AfterPrefixIx ? prefix_ix : prefix_iy;
    }
  }
  return cpu.fetch();
}

/// The time before which no interrupt can be accepted, unless an instruction leaves a `Boundary`.
template <Bus B> WAKA_Z80_INLINE Tick undisturbed_until(const Core<B>& cpu, Tick deadline) {
  if constexpr (NonMaskableBus<B>) {
    return 0;
  } else if constexpr (ForeseeingBus<B>) {
    return cpu.iff1 ? std::min(deadline, cpu.bus.no_interrupt_before(cpu.now)) : deadline;
  } else if constexpr (InterruptingBus<B>) {
    return cpu.iff1 ? 0 : deadline;
  } else {
    return deadline;
  }
}

WAKA_Z80_INLINE void age_q(auto& cpu) {
  cpu.previous_q = std::exchange(cpu.q, u8{0});
}

WAKA_Z80_INLINE bool wants_stop(const auto& cpu, auto& stop) {
  Registers registers;
  cpu.store(registers);
  return stop(registers);
}

/// Takes one step of any kind, and then as many plain instructions as need no look at the
/// interrupt lines. Returns whether `stop` asked for it.
WAKA_Z80_INLINE bool run_stretch(auto& cpu, Tick deadline, auto& stop) {
  age_q(cpu);
  cpu.pc_step = 1;
  const std::optional<u8> first = begin_step(cpu);
  if (!first) {
    return wants_stop(cpu, stop);
  }
  cpu.plain_until = cpu.pc_step == 0 ? 0 : undisturbed_until(cpu, deadline);
  for (u8 opcode = *first;; opcode = cpu.fetch()) {
    execute(cpu, opcode);
    if (cpu.now >= cpu.plain_until) [[unlikely]] {
      return wants_stop(cpu, stop);
    }
    cpu.boundary = Boundary::Plain; // It is already. Saying so lets `stop` compile to less.
    if (wants_stop(cpu, stop)) [[unlikely]] {
      return true;
    }
    age_q(cpu);
  }
}

} // namespace waka::z80::detail
