#pragma once

#include "suites/results.hpp"
#include "suites/tested_core.hpp"

#include <atomic>

namespace waka::suites {

/// Shared by the threads of a run, to end one whose core never works at all.
class SignsOfLife {
public:
  void note_answer() { answered_.store(true, std::memory_order_relaxed); }

  /// Throws `InputError` once there has been much trouble and no answer.
  void note_trouble(const TestCase& test, const CoreTrouble& trouble);

private:
  std::atomic<bool> answered_ = false;
  std::atomic<unsigned> strikes_ = 0;
};

/// Runs the cases of one file. Trouble with the core fails the case that met it. After much of it
/// in a row, the next cases of that instruction fail without being run.
std::vector<CaseResult> run_cases(std::span<const TestCase> cases, TestedCore& core,
                                  Aspects ignored, SignsOfLife& signs);

} // namespace waka::suites
