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
  using Printer = std::function<void(std::string_view)>;

  /// Runs a machine up to a deadline or a HALT.
  using Processor = std::function<void(FlatMachine&, Tick deadline)>;

  /// Loads a .COM file. `name` is for messages.
  CpmMachine(std::span<const u8> program, std::string name, Printer console,
             Processor processor = &FlatMachine::run_until);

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
  Printer console_;
  Processor processor_;
  bool ended_ = false;
};

/// What an exerciser's text says about its tests.
struct ExerciserScore {
  unsigned passed = 0; ///< Lines that end in OK.
  unsigned failed = 0; ///< Lines with ERROR or FAIL in them.
};

/// Counts verdicts, and looks for `awaited`, in text that comes in pieces.
class ExerciserLog {
public:
  explicit ExerciserLog(std::string awaited = {}) : awaited_(std::move(awaited)) {}

  void add(std::string_view text);
  ExerciserScore score() const;

  bool within_line() const { return !line_.empty(); }
  bool has_awaited() const { return latest_ == awaited_; }

private:
  ExerciserScore before_line_;
  std::string line_;
  std::string awaited_;
  std::string latest_; ///< As much text as `awaited_` has. It stays once the two are equal.
};

} // namespace waka::suites
