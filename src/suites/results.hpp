#pragma once

#include "suites/diagnosis.hpp"

#include <string>
#include <vector>

namespace waka::suites {

struct CaseResult {
  std::string name;
  std::string correction; ///< How the expected values were corrected, if they were.
  Aspects compared;
  Aspects unchecked;
  Aspects differing;

  // Only for a case that failed.
  std::string failure; ///< What differed, in whole lines.
  std::string family;
  std::string instruction;
  std::string registers;  ///< Before it ran.
  unsigned intricacy = 0; ///< The lower, the better an example it makes.
  std::vector<Finding> findings;
  bool is_known = false; ///< Whether the file of known failures allows it.

  bool failed() const { return !differing.empty(); }
  bool passed() const { return !failed() && !compared.empty(); }
};

struct FileResult {
  std::string source;
  std::vector<CaseResult> cases;
  bool had_one_bit_q = false;
};

struct Totals {
  u64 passed = 0;
  u64 failed = 0;
  u64 known = 0;     ///< Among those that failed.
  u64 unchecked = 0; ///< Cases of which nothing was compared.

  u64 cases() const { return passed + failed + unchecked; }

  void add(const FileResult& file) {
    for (const CaseResult& result : file.cases) {
      if (result.failed()) {
        ++failed;
        known += result.is_known ? 1 : 0;
      } else {
        ++(result.passed() ? passed : unchecked);
      }
    }
  }
};

} // namespace waka::suites
