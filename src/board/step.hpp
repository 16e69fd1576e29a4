#pragma once

#include "../z80/types.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace waka::board {

/// One machine cycle, as a logic analyser on the Z80's pins would show it.
struct BusCycle {
  enum class Kind : u8 { Fetch, Read, Write, In, Out, Acknowledge };

  Tick start = 0;
  Kind kind = Kind::Fetch;
  u16 address = 0;
  u8 data = 0;
  u8 replaced = 0; ///< For a write, what `Machine::peek` showed there before.
  u8 waits = 0;

  bool operator==(const BusCycle&) const = default;
};

/// What the machine did in one step.
struct Step {
  enum class Kind : u8 {
    Instruction,
    Interrupt, ///< The entry to one, up to the first instruction of its handler.
    Halt,      ///< One fetch while halted.
    Reset,     ///< The rest of a frame in reset.
  };

  Kind kind = Kind::Instruction;
  u16 pc = 0;
  Tick start = 0;
  Tick end = 0;
  std::array<BusCycle, 8> cycle_slots{};
  std::size_t cycle_count = 0;

  std::span<const BusCycle> cycles() const { return std::span(cycle_slots).first(cycle_count); }

  bool operator==(const Step&) const = default;
};

} // namespace waka::board
