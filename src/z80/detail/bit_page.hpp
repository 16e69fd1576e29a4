// Opcodes after CB: 00 ooo rrr shifts, 01 bbb rrr BIT, 10 bbb rrr RES, 11 bbb rrr SET.
#pragma once

#include "arithmetic.hpp"

namespace waka::z80::detail {

/// A shift, RES or SET.
WAKA_Z80_INLINE u8 change_bits(auto& cpu, Fields op, u8 value) {
  if (op.x == 0) {
    const auto [shifted, carry] = alu::shift(op.y, value, cpu.f);
    return take(cpu, alu::logic(shifted, carry));
  }
  const unsigned mask = 1U << op.y;
  return low_byte(op.x == 2 ? value & ~mask : value | mask);
}

/// Any of them on memory (4,3), or (4) for BIT. Returns the byte as it is afterwards.
WAKA_Z80_INLINE u8 bits_in_memory(auto& cpu, Fields op, u16 address) {
  u8 value = cpu.read(address);
  cpu.idle(1);
  if (op.x == 1) {
    cpu.set_flags(alu::test_bit(op.y, value, high_byte(cpu.wz), cpu.f));
  } else {
    value = change_bits(cpu, op, value);
    cpu.write(address, value);
  }
  return value;
}

struct BitPage {
  template <u8 Opcode> WAKA_Z80_INLINE static void execute(auto& cpu) {
    constexpr Fields op(Opcode);
    if constexpr (op.z == memory_operand) {
      bits_in_memory(cpu, op, cpu.hl);
    } else if constexpr (op.x == 1) {
      const u8 value = load<op.z>(cpu);
      cpu.set_flags(alu::test_bit(op.y, value, value, cpu.f));
    } else {
      store<op.z>(cpu, change_bits(cpu, op, load<op.z>(cpu)));
    }
  }
};

// DD CB d op (4,4,3,5,4,3). The opcode is read as data, so R does not count it. The operand is
// always in memory, and a register that the opcode names gets a copy of the result.
WAKA_Z80_INLINE void indexed_bits(auto& cpu) {
  const u16 address = operand_address<Pointer::Index>(cpu, 0);
  const Fields op(cpu.immediate());
  cpu.idle(2);
  const u8 result = bits_in_memory(cpu, op, address);
  switch (op.x == 1 ? memory_operand : op.z) {
  case 0: store<0>(cpu, result); break;
  case 1: store<1>(cpu, result); break;
  case 2: store<2>(cpu, result); break;
  case 3: store<3>(cpu, result); break;
  case 4: store<4>(cpu, result); break;
  case 5: store<5>(cpu, result); break;
  case 7: store<7>(cpu, result); break;
  default: break;
  }
}

} // namespace waka::z80::detail
