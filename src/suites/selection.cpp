#include "suites/selection.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <random>

namespace waka::suites {
namespace {

/// The standard fixes this engine's numbers, so a seed picks the same cases everywhere.
void keep_sample(std::vector<TestCase>& cases, u64 wanted, u64 seed) {
  std::mt19937_64 random(seed ^ base::crc32_of(base::bytes_of(cases.front().name)));
  std::vector<TestCase> kept;
  u64 left = cases.size();
  for (TestCase& test : cases) {
    if (random() % left-- < wanted - kept.size()) {
      kept.push_back(std::move(test));
    }
  }
  cases = std::move(kept);
}

} // namespace

void CaseSelection::apply(std::vector<TestCase>& cases) const {
  if (!filters.empty()) {
    std::erase_if(cases, [this](const TestCase& test) {
      const std::string name = base::to_lower(test.name);
      return std::ranges::none_of(filters, [&name](const std::string& part) {
        return name.find(base::to_lower(part)) != std::string::npos;
      });
    });
  }
  if (sample && *sample < cases.size()) {
    keep_sample(cases, *sample, seed);
  }
}

} // namespace waka::suites
