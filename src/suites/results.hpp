#pragma once

#include "base/text.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace waka::suites {

/// Chooses cases by name.
class Filter {
public:
  /// Takes every case.
  Filter() = default;

  /// Takes those whose name contains any of `parts`, in either case; or all, if there are none.
  explicit Filter(std::vector<std::string> parts) : parts_(std::move(parts)) {
    std::ranges::transform(parts_, parts_.begin(), base::to_lower);
  }

  bool takes(std::string_view name) const {
    const auto within_name = [name](const std::string& part) {
      return base::to_lower(name).find(part) != std::string::npos;
    };
    return parts_.empty() || std::ranges::any_of(parts_, within_name);
  }

private:
  std::vector<std::string> parts_;
};

struct CaseResult {
  std::string name;
  std::string failure;    ///< What differed, in whole lines. Empty if the case passed.
  std::string correction; ///< How the expected values were corrected, if they were.

  bool passed() const { return failure.empty(); }
};

struct FileResult {
  std::string source;
  std::vector<CaseResult> cases;
};

struct Totals {
  u64 passed = 0;
  u64 failed = 0;

  u64 cases() const { return passed + failed; }

  void add(const FileResult& file) {
    for (const CaseResult& result : file.cases) {
      ++(result.passed() ? passed : failed);
    }
  }
};

} // namespace waka::suites
