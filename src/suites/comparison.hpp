#pragma once

#include "suites/memory.hpp"
#include "z80/registers.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace waka::suites {

/// What is on the bus, in words, by T-state.
using BusTrace = std::map<Tick, std::string>;

/// Such as "845A  ED B0  ldir".
std::string describe_instruction(const InstructionBytes& bytes, u16 address);

/// The main registers, with IX or IY if the instruction has that prefix.
std::string describe_registers(const z80::Registers& registers, const InstructionBytes& bytes);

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
  void traces_differ(Tick from, const BusTrace& expected, const BusTrace& actual);

  /// Notes the first of two lists of accesses that differs, counted from 0.
  void accesses_differ(std::size_t from, const BusTrace& expected, const BusTrace& actual);

  /// The first few differences, on one line.
  std::string brief() const;

  /// The instruction and the differences, as indented lines. Empty if there are no differences.
  std::string report(const InstructionBytes& bytes, u16 address) const;

private:
  void hex(std::string_view name, int digits, unsigned expected, unsigned actual);
  void list_traces(std::string_view unit, Tick from, const BusTrace& expected,
                   const BusTrace& actual);
  void note_briefly(std::string_view name, std::string_view expected, std::string_view actual);

  std::vector<std::string> briefs_;
  std::string values_;
  std::string traces_;
};

} // namespace waka::suites
