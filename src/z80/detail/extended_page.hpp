// Opcodes after ED. Those that are not decoded here do nothing in 8 T.
#pragma once

#include "arithmetic.hpp"
#include "block.hpp"
#include "jumps.hpp"
#include "loads.hpp"

#include <array>

namespace waka::z80::detail {

struct ExtendedPage {
  template <u8 Opcode> WAKA_Z80_INLINE static void execute([[maybe_unused]] auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (op.x == 1) {
      single<Opcode>(cpu);
    } else if constexpr (op.x == 2 && op.y >= 4 && op.z < 4) {
      block<op.z, op.q == 0 ? 1 : -1, op.p == 3>(cpu);
    }
  }

private:
  // 01 yyy zzz
  template <u8 Opcode> WAKA_Z80_INLINE static void single([[maybe_unused]] auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (op.z == 0) {
      in_register<op.y>(cpu);
    } else if constexpr (op.z == 1) {
      out_register<op.y>(cpu);
    } else if constexpr (op.z == 2) {
      add_word_with_carry<op.q == 0>(cpu, pair<op.p>(cpu));
    } else if constexpr (op.z == 3) {
      ld_word<op.q == 1>(cpu, pair<op.p>(cpu));
    } else if constexpr (op.z == 4) { // NEG
      cpu.a = take(cpu, alu::subtract(0, cpu.a, 0));
    } else if constexpr (op.z == 5) {
      retn(cpu);
    } else if constexpr (op.z == 6) { // IM
      cpu.interrupt_mode = std::array<u8, 4>{0, 0, 1, 2}[op.y % 4];
    } else if constexpr (op.y < 4) {
      ld_special<op.y>(cpu);
    } else if constexpr (op.y < 6) {
      rotate_digits<op.y == 5>(cpu);
    }
  }

  // 10 1rd 0kk: repeat, direction and kind.
  template <int Kind, int Step, bool Repeat> WAKA_Z80_INLINE static void block(auto& cpu) {
    if constexpr (Kind == 0) {
      block_load<Step, Repeat>(cpu);
    } else if constexpr (Kind == 1) {
      block_compare<Step, Repeat>(cpu);
    } else if constexpr (Kind == 2) {
      block_in<Step, Repeat>(cpu);
    } else {
      block_out<Step, Repeat>(cpu);
    }
  }
};

} // namespace waka::z80::detail
