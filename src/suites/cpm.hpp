// As much of CP/M 2.2 as instruction exercisers use: console output, and the way back out.
#pragma once

#include "suites/flat_machine.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace waka::suites {

class CpmMachine {
public:
  static constexpr u16 program_start = 0x0100;
  using Console = std::function<void(std::string_view)>;

  /// Loads a .COM file. `name` is for messages.
  CpmMachine(std::span<const u8> program, std::string name, Console console);

  /// Returns whether the program has ended. Throws `InputError` if it halts, or asks for a service
  /// that is not there.
  bool run_until(Tick deadline);

  Tick t_states() const { return machine_->cpu.now; }

private:
  void serve_halt();
  void serve_bdos();
  std::string dollar_string(u16 address) const;

  std::unique_ptr<FlatMachine> machine_ = std::make_unique<FlatMachine>();
  std::string name_;
  Console console_;
  bool ended_ = false;
};

/// What an exerciser's text says about its tests.
struct Verdicts {
  unsigned passed = 0; ///< Lines that end in OK.
  unsigned failed = 0; ///< Lines with ERROR or FAIL in them.
};

/// Counts verdicts in text that comes in pieces.
class VerdictCounter {
public:
  void add(std::string_view text);
  Verdicts verdicts() const;

  bool within_line() const { return !line_.empty(); }

private:
  Verdicts before_line_;
  std::string line_;
};

} // namespace waka::suites
