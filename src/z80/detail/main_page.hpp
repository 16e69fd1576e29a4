// Opcodes without a prefix, and the same after DD or FD. Decoding happens at compile time.
#pragma once

#include "arithmetic.hpp"
#include "bit_page.hpp"
#include "dispatch.hpp"
#include "extended_page.hpp"
#include "jumps.hpp"
#include "loads.hpp"

#include <utility>

namespace waka::z80::detail {

template <Pointer P> struct MainPage {
  template <u8 Opcode> WAKA_Z80_INLINE static void execute([[maybe_unused]] auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (P == Pointer::Index && !uses_index(Opcode)) {
      return;                              // These run on the plain page.
    } else if constexpr (Opcode == 0x76) { // HALT sits where LD (HL),(HL) would.
      cpu.leave(Boundary::Halted);
    } else if constexpr (op.x == 0) {
      first_quarter<Opcode>(cpu);
    } else if constexpr (op.x == 1) {
      ld_register<op.y, op.z, P>(cpu);
    } else if constexpr (op.x == 2) {
      accumulate<op.y>(cpu, load<op.z, P>(cpu));
    } else {
      last_quarter<Opcode>(cpu);
    }
  }

private:
  // 00 yyy zzz
  template <u8 Opcode> WAKA_Z80_INLINE static void first_quarter(auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (op.z == 0) {
      relative_jumps<op.y>(cpu);
    } else if constexpr (op.z == 1 && op.q == 0) { // LD rr,nn
      pair<op.p, P>(cpu) = cpu.immediate_word();
    } else if constexpr (op.z == 1) {
      add_word(cpu, pointer<P>(cpu), pair<op.p, P>(cpu));
    } else if constexpr (op.z == 2) {
      indirect_loads<op.p, op.q == 1>(cpu);
    } else if constexpr (op.z == 3) {
      count_word(cpu, pair<op.p, P>(cpu), op.q == 0 ? 1 : -1);
    } else if constexpr (op.z == 4 || op.z == 5) {
      count<op.y, op.z == 5, P>(cpu);
    } else if constexpr (op.z == 6) {
      ld_immediate<op.y, P>(cpu);
    } else {
      adjust_accumulator<op.y>(cpu);
    }
  }

  // 00 yyy 000, where y = 0 is NOP.
  template <int Y> WAKA_Z80_INLINE static void relative_jumps([[maybe_unused]] auto& cpu) {
    if constexpr (Y == 1) {
      ex_af(cpu);
    } else if constexpr (Y == 2) {
      djnz(cpu);
    } else if constexpr (Y == 3) {
      jr(cpu, true);
    } else if constexpr (Y >= 4) {
      jr(cpu, holds<Y - 4>(cpu));
    }
  }

  // 00 ppq 010
  template <int Pair, bool Load> WAKA_Z80_INLINE static void indirect_loads(auto& cpu) {
    if constexpr (Pair == 2) {
      ld_word<Load>(cpu, pointer<P>(cpu));
    } else if constexpr (Load) {
      ld_a_from(cpu, Pair == 3 ? cpu.immediate_word() : pair<Pair>(cpu));
    } else {
      ld_a_to(cpu, Pair == 3 ? cpu.immediate_word() : pair<Pair>(cpu));
    }
  }

  // 11 yyy zzz. The index prefixes never get here.
  template <u8 Opcode> WAKA_Z80_INLINE static void last_quarter([[maybe_unused]] auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (op.z == 0) {
      ret_if(cpu, holds<op.y>(cpu));
    } else if constexpr (op.z == 1 && op.q == 0) {
      pop_pair<op.p, P>(cpu);
    } else if constexpr (op.z == 2) {
      jp(cpu, holds<op.y>(cpu));
    } else if constexpr (op.z == 4) {
      call(cpu, holds<op.y>(cpu));
    } else if constexpr (op.z == 5 && op.q == 0) {
      push_pair<op.p, P>(cpu);
    } else if constexpr (op.z == 6) {
      accumulate<op.y>(cpu, cpu.immediate());
    } else if constexpr (op.z == 7) { // RST
      cpu.call(op.y * 8);
    } else {
      irregular<Opcode>(cpu);
    }
  }

  template <u8 Opcode> WAKA_Z80_INLINE static void irregular([[maybe_unused]] auto& cpu) {
    if constexpr (Opcode == 0xC3) {
      jp(cpu, true);
    } else if constexpr (Opcode == 0xC9) { // RET
      cpu.jump(cpu.pop());
    } else if constexpr (Opcode == 0xCD) {
      call(cpu, true);
    } else if constexpr (Opcode == 0xD3) {
      out_a(cpu);
    } else if constexpr (Opcode == 0xD9) {
      exx(cpu);
    } else if constexpr (Opcode == 0xDB) {
      in_a(cpu);
    } else if constexpr (Opcode == 0xE3) {
      ex_stack<P>(cpu);
    } else if constexpr (Opcode == 0xE9) { // JP (HL)
      cpu.pc = pointer<P>(cpu);
    } else if constexpr (Opcode == 0xEB) { // EX DE,HL
      std::swap(cpu.de, cpu.hl);
    } else if constexpr (Opcode == 0xF3) { // DI
      cpu.iff1 = cpu.iff2 = false;
    } else if constexpr (Opcode == 0xF9) { // LD SP,HL
      cpu.idle(2);
      cpu.sp = pointer<P>(cpu);
    } else if constexpr (Opcode == 0xFB) { // EI
      cpu.iff1 = cpu.iff2 = true;
      cpu.leave(Boundary::AfterEi);
    } else if constexpr (Opcode == prefix_bit && P == Pointer::Index) {
      indexed_bits(cpu);
    } else if constexpr (Opcode == prefix_bit) {
      dispatch<BitPage>(cpu, cpu.fetch());
    } else if constexpr (Opcode == prefix_extended) {
      dispatch<ExtendedPage>(cpu, cpu.fetch());
    }
  }
};

} // namespace waka::z80::detail
