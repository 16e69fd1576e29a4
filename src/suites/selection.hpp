#pragma once

#include "suites/test_case.hpp"

namespace waka::suites {

/// Which cases of a file to run. By default, all.
struct CaseSelection {
  std::vector<std::string> filters; ///< If there are any, a name must contain one, in either case.
  std::optional<u64> sample;        ///< At most so many, which `seed` and their names decide.
  u64 seed = 0;

  /// Removes the others, and keeps the order.
  void apply(std::vector<TestCase>& cases) const;
};

} // namespace waka::suites
