#pragma once

#include "z80/disassembler.hpp"

#include <array>

namespace waka::suites {

/// RAM at every address.
using Memory = std::array<u8, 0x10000>;

struct MemoryByte {
  u16 address;
  u8 value;
};

using InstructionBytes = std::array<u8, z80::max_instruction_length>;

inline InstructionBytes instruction_bytes(const Memory& memory, u16 address) {
  InstructionBytes bytes{};
  for (u8& byte : bytes) {
    byte = memory[address++];
  }
  return bytes;
}

} // namespace waka::suites
