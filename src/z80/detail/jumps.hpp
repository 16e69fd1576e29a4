// Jumps, calls and returns. Headings give the T-states of each machine cycle.
#pragma once

#include "core.hpp"

namespace waka::z80::detail {

// JR (4,3), and 5 more when taken.
WAKA_Z80_INLINE void jr(auto& cpu, bool taken) {
  const int offset = cpu.displacement();
  if (taken) {
    cpu.idle(5);
    cpu.jump(plus(cpu.pc, offset));
  }
}

// DJNZ (5,3), and 5 more when taken.
WAKA_Z80_INLINE void djnz(auto& cpu) {
  cpu.idle(1);
  cpu.bc = plus(cpu.bc, -0x100);
  jr(cpu, high_byte(cpu.bc) != 0);
}

// JP (4,3,3). The address reaches WZ either way.
WAKA_Z80_INLINE void jp(auto& cpu, bool taken) {
  cpu.wz = cpu.immediate_word();
  if (taken) {
    cpu.pc = cpu.wz;
  }
}

// CALL (4,3,3), or (4,3,4,3,3) when taken.
WAKA_Z80_INLINE void call(auto& cpu, bool taken) {
  cpu.wz = cpu.immediate_word();
  if (taken) {
    cpu.call(cpu.wz);
  }
}

// RET cc (5), or (5,3,3) when taken.
WAKA_Z80_INLINE void ret_if(auto& cpu, bool taken) {
  cpu.idle(1);
  if (taken) {
    cpu.jump(cpu.pop());
  }
}

// RETN and RETI (4,4,3,3). Both copy IFF2 to IFF1.
WAKA_Z80_INLINE void retn(auto& cpu) {
  if (cpu.iff1 != cpu.iff2) {
    cpu.iff1 = cpu.iff2;
    cpu.leave(Boundary::AfterRetn);
  }
  cpu.jump(cpu.pop());
}

} // namespace waka::z80::detail
