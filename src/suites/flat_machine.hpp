#pragma once

#include "suites/memory.hpp"
#include "z80/registers.hpp"

namespace waka::suites {

/// A Z80 with 64 KB of RAM and nothing else, which is as fast as the core goes. Ports read FF.
struct FlatMachine {
  z80::Cpu cpu;
  Memory memory{};

  /// Also stops at a HALT, which nothing here could end.
  void run_until(Tick deadline);
};

} // namespace waka::suites
