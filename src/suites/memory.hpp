#pragma once

#include "z80/disassembler.hpp"

#include <array>
#include <span>

namespace waka::suites {

/// RAM at every address.
using Memory = std::array<u8, 0x10000>;

inline constexpr u8 halt_opcode = 0x76;

struct MemoryByte {
  u16 address;
  u8 value;
};

inline void store_bytes(Memory& memory, std::span<const MemoryByte> bytes) {
  for (const auto [address, value] : bytes) {
    memory[address] = value;
  }
}

using InstructionBytes = std::array<u8, z80::max_instruction_length>;

inline InstructionBytes instruction_bytes(const Memory& memory, u16 address) {
  InstructionBytes bytes{};
  for (u8& byte : bytes) {
    byte = memory[address++];
  }
  return bytes;
}

} // namespace waka::suites
