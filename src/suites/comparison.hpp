#pragma once

#include "suites/memory.hpp"
#include "z80/registers.hpp"

#include <map>
#include <string>
#include <string_view>

namespace waka::suites {

/// What is on the bus, in words, by T-state.
using Trace = std::map<Tick, std::string>;

/// Collects the differences between what a case expects and what the core did.
class Comparison {
public:
  /// All but `boundary`, of which each suite knows a different part.
  void registers(const z80::Registers& expected, const z80::Registers& actual);

  void flag(std::string_view name, bool expected, bool actual);
  void number(std::string_view name, u64 expected, u64 actual);
  void text(std::string_view name, std::string_view expected, std::string_view actual);
  void memory(u16 address, u8 expected, u8 actual);

  /// Notes two traces that first differ at T-state `from`.
  void traces_differ(Tick from, const Trace& expected, const Trace& actual);

  /// The instruction and the differences, as indented lines. Empty if there are no differences.
  std::string report(const InstructionBytes& bytes, u16 address) const;

private:
  void hex(std::string_view name, int digits, unsigned expected, unsigned actual);

  std::string values_;
  std::string traces_;
};

} // namespace waka::suites
