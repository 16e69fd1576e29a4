// Running a program on a loaded core, a stretch at a time, alone or in lockstep with ours.
#pragma once

#include "suites/flat_machine.hpp"
#include "suites/foreign/loaded_core.hpp"

#include <functional>

namespace waka::suites {

struct StretchOrder {
  Tick deadline = 0;
  bool load = true; ///< If not, the last stretch left the machine as it is now.
  bool lockstep = false;
  bool announce = false; ///< Whether to tell of each step before it is taken.
  Aspects ignored;
};

/// An instruction that is about to run.
struct StepRecord {
  z80::Cpu cpu;
  InstructionBytes bytes;
};

class RecentSteps {
public:
  const StepRecord& add(const StepRecord& step) { return steps_[count_++ % steps_.size()] = step; }

  /// A line each, oldest first.
  std::string describe() const;

private:
  std::array<StepRecord, 8> steps_{};
  u64 count_ = 0;
};

class StretchRunner {
public:
  StretchRunner(LoadedCore& theirs, std::function<void(const StepRecord&)> announce);

  /// Stops at the deadline or a HALT, as `FlatMachine` does. In lockstep it also stops at the first
  /// instruction that differs, and returns a report of that.
  std::string run(const StretchOrder& order, FlatMachine& machine);

private:
  void run_alone(FlatMachine& machine);
  std::string run_in_lockstep(FlatMachine& machine);
  void take_over_ignored(const z80::Registers& theirs);
  bool plainly_agrees(const z80::Registers& theirs) const;
  std::string describe_difference(const StepRecord& step, const z80::Registers& theirs) const;

  LoadedCore& theirs_;
  RecordingMachine ours_;
  std::function<void(const StepRecord&)> announce_;
  StretchOrder order_;
  Aspects compared_;
  RecentSteps recent_;
};

} // namespace waka::suites
