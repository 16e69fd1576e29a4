#pragma once

#include "suites/report/failure_groups.hpp"
#include "suites/report/levels.hpp"

namespace waka::suites {

/// What a whole run came to. Its size does not grow with the number of cases.
struct RunSummary {
  Aspects ignored;
  Totals totals;
  FailureGroups groups;
  std::vector<AccuracyLevel> levels = accuracy_levels();
  Aspects compared;   ///< In some case.
  Aspects unreported; ///< By the core, in some case that it ran.
  u64 interrupt_cases = 0;
  u64 single_report_cases = 0;
  bool missed_interrupts = false; ///< Whether the core could not run one of those.
  u64 one_bit_q_files = 0;

  void add(const FileResult& file);

  std::string describe_groups() const;

  /// As many as fit on a screen.
  std::string describe_largest_groups() const;

  /// The table of levels, and what was not checked.
  std::string describe_levels() const;

  std::string describe_totals() const;
};

} // namespace waka::suites
