// Loads, exchanges, the stack and ports. Headings give the T-states of each machine cycle.
#pragma once

#include "alu.hpp"
#include "operands.hpp"

#include <utility>

namespace waka::z80::detail {

// LD r,r' (4). Beside (IX+d), H and L mean themselves.
template <int To, int From, Pointer P> WAKA_Z80_INLINE void ld_register(auto& cpu) {
  constexpr Pointer source = To == memory_operand ? Pointer::Hl : P;
  constexpr Pointer destination = From == memory_operand ? Pointer::Hl : P;
  store<To, destination>(cpu, load<From, source>(cpu));
}

// LD r,n (4,3). LD (HL),n (4,3,3). LD (IX+d),n (4,4,3,5,3) reads n while it adds d.
template <int To, Pointer P> WAKA_Z80_INLINE void ld_immediate(auto& cpu) {
  if constexpr (To == memory_operand && P == Pointer::Index) {
    const u16 address = operand_address<P>(cpu, 0);
    const u8 value = cpu.immediate();
    cpu.idle(2);
    cpu.write(address, value);
  } else {
    store<To, P>(cpu, cpu.immediate());
  }
}

// LD A,(BC), LD A,(DE) (4,3). LD A,(nn) (4,3,3,3).
WAKA_Z80_INLINE void ld_a_from(auto& cpu, u16 address) {
  cpu.a = cpu.read(address);
  cpu.wz = plus(address, 1);
}

// LD (BC),A, LD (DE),A (4,3). LD (nn),A (4,3,3,3). A passes through W.
WAKA_Z80_INLINE void ld_a_to(auto& cpu, u16 address) {
  cpu.write(address, cpu.a);
  cpu.wz = make_word(cpu.a, low_byte(address + 1U));
}

// LD rr,(nn) and LD (nn),rr (4,3,3,3,3).
template <bool Load> WAKA_Z80_INLINE void ld_word(auto& cpu, u16& value) {
  const u16 address = cpu.immediate_word();
  cpu.wz = plus(address, 1);
  if constexpr (Load) {
    value = cpu.read_word(address);
  } else {
    cpu.write(address, low_byte(value));
    cpu.write(cpu.wz, high_byte(value));
  }
}

// PUSH rr (5,3,3).
template <int Pair, Pointer P> WAKA_Z80_INLINE void push_pair(auto& cpu) {
  cpu.push(Pair == 3 ? cpu.af() : pair<Pair, P>(cpu));
}

// POP rr (4,3,3).
template <int Pair, Pointer P> WAKA_Z80_INLINE void pop_pair(auto& cpu) {
  if constexpr (Pair == 3) {
    cpu.set_af(cpu.pop());
  } else {
    pair<Pair, P>(cpu) = cpu.pop();
  }
}

// EX AF,AF' (4).
WAKA_Z80_INLINE void ex_af(auto& cpu) {
  cpu.set_af(std::exchange(cpu.af_alt, cpu.af()));
}

// EXX (4).
WAKA_Z80_INLINE void exx(auto& cpu) {
  std::swap(cpu.bc, cpu.bc_alt);
  std::swap(cpu.de, cpu.de_alt);
  std::swap(cpu.hl, cpu.hl_alt);
}

// EX (SP),HL (4,3,4,3,5).
template <Pointer P> WAKA_Z80_INLINE void ex_stack(auto& cpu) {
  cpu.wz = cpu.pop();
  cpu.push(pointer<P>(cpu));
  cpu.idle(2);
  pointer<P>(cpu) = cpu.wz;
}

// IN A,(n) (4,3,4). A is the high half of the address.
WAKA_Z80_INLINE void in_a(auto& cpu) {
  const u16 port = make_word(cpu.a, cpu.immediate());
  cpu.a = cpu.in(port);
  cpu.wz = plus(port, 1);
}

// OUT (n),A (4,3,4).
WAKA_Z80_INLINE void out_a(auto& cpu) {
  const u8 port = cpu.immediate();
  cpu.out(make_word(cpu.a, port), cpu.a);
  cpu.wz = make_word(cpu.a, low_byte(port + 1U));
}

// IN r,(C) (4,4,4). In the place of (HL) it only sets the flags.
template <int To> WAKA_Z80_INLINE void in_register(auto& cpu) {
  const u8 value = cpu.in(cpu.bc);
  cpu.wz = plus(cpu.bc, 1);
  cpu.set_flags(alu::szp[value] | (cpu.f & flag::c));
  if constexpr (To != memory_operand) {
    store<To>(cpu, value);
  }
}

// OUT (C),r (4,4,4). In the place of (HL), an NMOS part sends 0.
template <int From> WAKA_Z80_INLINE void out_register(auto& cpu) {
  cpu.out(cpu.bc, From == memory_operand ? u8{0} : load<From>(cpu));
  cpu.wz = plus(cpu.bc, 1);
}

// LD I,A, LD R,A, LD A,I and LD A,R (4,5). The last two copy IFF2 to P/V.
template <int Which> WAKA_Z80_INLINE void ld_special(auto& cpu) {
  cpu.idle(1);
  cpu.settle_r();
  u8& special = Which % 2 == 0 ? cpu.i : cpu.r;
  if constexpr (Which < 2) {
    special = cpu.a;
  } else {
    cpu.a = special;
    cpu.set_flags(alu::sz[cpu.a] | alu::flag_if(cpu.iff2, flag::pv) | (cpu.f & flag::c));
    cpu.leave(Boundary::AfterLoadAIr);
  }
}

} // namespace waka::z80::detail
