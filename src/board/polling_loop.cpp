#include "polling_loop.hpp"

#include "z80/opcode.hpp"

namespace waka::board {
namespace {

constexpr unsigned longest_polling_loop = 24;

struct PollingStep {
  unsigned length = 0; ///< 0 for an instruction that has no place in such a loop.
  bool reads = false;
};

/// A loop that waits loads, tests, clears the watchdog and jumps out. It computes only in A.
PollingStep polling_step(u8 opcode, u8 next) {
  const z80::Fields op(opcode);
  switch (opcode) {
  case 0x2A:
  case 0x3A: return {3, true}; // LD HL,(nn); LD A,(nn)
  case 0x0A:
  case 0x1A: return {1, true}; // LD A,(BC); LD A,(DE)
  case 0x21:
  case 0x32: return {3}; // LD HL,nn; LD (nn),A
  case 0x00:
  case 0x3C:
  case 0x3D: return {1}; // NOP; INC A; DEC A
  case z80::prefix_bit: return {next >> 6 == 1 ? 2U : 0U, next % 8 == z80::memory_operand}; // BIT
  default: break;
  }
  if (op.x == 2 || (op.x == 1 && op.y != z80::memory_operand)) { // Arithmetic on A; LD r,r'
    return {1, op.z == z80::memory_operand};
  }
  if (op.x == 0 ? op.z == 7 : op.x == 3 && op.z == 0) { // Rotations of A; RET cc
    return {1};
  }
  if (is_jr(opcode) || (op.x == 3 && op.z == 6)) { // Arithmetic with n
    return {2};
  }
  return {is_jp(opcode) ? 3U : 0U};
}

} // namespace

bool closes_polling_loop(const Roms::Image& rom, u16 address) {
  const u8 opcode = rom[address];
  if (!is_jr(opcode) && !is_jp(opcode)) {
    return false;
  }
  unsigned at = is_jp(opcode) ? make_word(rom[address + 2], rom[address + 1])
                              : address + 2 + static_cast<std::int8_t>(rom[address + 1]);
  if (at > address || address - at > longest_polling_loop) {
    return false;
  }
  bool waits = opcode == 0x18 || opcode == 0xC3; // A loop with a condition has to read it anew.
  while (at < address) {
    const auto [length, reads] = polling_step(rom[at], rom[at + 1]);
    if (length == 0) {
      return false;
    }
    waits = waits || reads;
    at += length;
  }
  return waits && at == address;
}

} // namespace waka::board
