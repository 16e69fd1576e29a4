#pragma once

#include "suites/recording_machine.hpp"

#include <initializer_list>
#include <span>
#include <string>

namespace waka::test {

/// Such as "0 fetch 1000, 4 write 7FFF=10": when each cycle began, its kind and its address.
std::string describe_cycles(std::span<const suites::Cycle> cycles);

/// A Z80 about to run `code` at 1000, among NOPs, with SP at 8000 and INT enabled in mode 1.
struct Rig : suites::RecordingMachine {
  static constexpr u16 origin = 0x1000;

  Rig(std::initializer_list<u8> code);

  z80::Registers& registers() { return cpu.registers; }
  void store(u16 address, std::initializer_list<u8> bytes);
  u16 top_of_stack() const;

  /// Takes a step, and describes its cycles and then its end: "0 fetch 1000, 4 end".
  std::string traced_step();
};

} // namespace waka::test
