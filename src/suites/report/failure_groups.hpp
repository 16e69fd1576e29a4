#pragma once

#include "suites/results.hpp"

#include <map>

namespace waka::suites {

/// Failures of one kind.
struct FailureGroup {
  std::vector<std::string> families; ///< The one with most cases first.
  Finding finding;                   ///< Of them all together, with the example's `detail`.
  u64 count = 0;
  CaseResult example; ///< The simplest.

  /// Such as "flags H, P/V" or "T-states".
  std::string what_differs() const;
};

/// Groups new failures by instruction family and symptom. A case may be in several groups.
class FailureGroups {
public:
  void add(const CaseResult& result);

  /// Families that break the same rule come as one group. So do very many with the same symptom.
  std::vector<FailureGroup> largest_first() const;

private:
  struct Gathered {
    FailureGroup group;
    std::map<std::string_view, u64> rules; ///< How many cases fit each.
  };

  std::map<std::string, std::vector<Gathered>> by_family_;
};

} // namespace waka::suites
