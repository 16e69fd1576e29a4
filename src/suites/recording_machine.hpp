#pragma once

#include "suites/memory.hpp"
#include "z80/registers.hpp"

#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace waka::suites {

enum class CycleKind : u8 { Fetch, Read, Write, In, Out, Acknowledge };

/// One machine cycle, as the bus saw it.
struct Cycle {
  Tick start;
  CycleKind kind;
  u16 address;
  u8 data;
  u16 refresh = 0; ///< Only in a fetch or an acknowledge.

  bool operator==(const Cycle&) const = default;
};

inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// Makes memory all 0 again, which is quicker than filling it.
void wipe(Memory& memory, std::span<const MemoryByte> stored, std::span<const Cycle> cycles);

/// A Z80 with 64 KB of RAM that notes every machine cycle, and whose inputs follow a script.
struct RecordingMachine {
  z80::Cpu cpu;
  Memory memory{};
  std::vector<Cycle> cycles;

  std::function<u8(u16 port)> read_port = high_byte;
  std::function<unsigned(const Cycle&)> waits; ///< If empty, there are none.

  Tick interrupt_from = never;  ///< The first T-state in which INT is active.
  Tick interrupt_until = never; ///< The first in which it no longer is.
  u8 interrupt_vector = 0xFF;
  std::optional<Tick> nmi_from; ///< The first T-state after a falling edge. Taking it clears this.

  void run_until(Tick deadline);
  void step() { run_until(cpu.now + 1); }

  /// Steps on to the end of a chain of prefixes.
  void whole_step();
};

} // namespace waka::suites
