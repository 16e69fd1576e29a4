// How far a core gets, from the documented flags to every T-state.
#pragma once

#include "suites/results.hpp"

namespace waka::suites {

struct AccuracyLevel {
  std::string_view name;
  Aspects own;
  Aspects implied; ///< A difference in these fails it too, where it is checked at all.

  u64 passed = 0;
  u64 failed = 0;
  u64 partly_checked = 0; ///< Right as far as they were compared.
  u64 unchecked = 0;

  void add(const CaseResult& result);
};

std::vector<AccuracyLevel> accuracy_levels();

} // namespace waka::suites
