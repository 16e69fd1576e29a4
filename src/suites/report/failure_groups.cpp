#include "suites/report/failure_groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace waka::suites {
namespace {

/// With more, the fault is not in any one family.
constexpr int most_families_apart = 8;

void widen(FailureGroup& group, const Finding& finding, u64 count) {
  group.count += count;
  group.finding.differing |= finding.differing;
  group.finding.wrong_flags |= finding.wrong_flags;
}

/// The commonest, if nearly all cases fit one. A few can fit by chance.
std::string_view rule_of(const std::map<std::string_view, u64>& rules, u64 cases) {
  const auto unexplained = rules.find({});
  if (unexplained != rules.end() && 10 * unexplained->second > cases) {
    return {};
  }
  return std::ranges::max_element(rules, {}, [](const auto& rule) { return rule.second; })->first;
}

void sort_by_size(std::vector<FailureGroup>& groups) {
  std::ranges::stable_sort(groups, std::greater(), &FailureGroup::count);
}

} // namespace

std::string FailureGroup::what_differs() const {
  if (finding.differing.has(Aspect::Answer)) {
    return "no usable answer";
  }
  std::vector<std::string> names = finding.differing.names();
  if (finding.differing.has(Aspect::Flags)) {
    std::vector<std::string_view> letters;
    unsigned bit = 0x80;
    for (const std::string_view letter : {"S", "Z", "Y", "H", "X", "P/V", "N", "C"}) {
      if ((finding.wrong_flags & ~xy_flags & bit) != 0) {
        letters.push_back(letter);
      }
      bit >>= 1U;
    }
    *std::ranges::find(names, name_of(Aspect::Flags)) =
        fmt::format("flag{} {}", letters.size() > 1 ? "s" : "", fmt::join(letters, " "));
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

void FailureGroups::add(const CaseResult& result) {
  if (!result.failed() || result.is_known) {
    return;
  }
  std::vector<Gathered>& family = by_family_[result.family];
  for (const Finding& finding : result.findings) {
    auto gathered = std::ranges::find_if(family, [&finding](const Gathered& one) {
      return one.group.finding.symptom == finding.symptom;
    });
    if (gathered == family.end()) {
      gathered = family.insert(gathered, {{{result.family}, finding, 0, result}});
    }
    FailureGroup& group = gathered->group;
    widen(group, finding, 1);
    ++gathered->rules[finding.rule];
    if (result.intricacy < group.example.intricacy) {
      group.example = result;
      group.finding.detail = finding.detail;
    }
  }
}

std::vector<FailureGroup> FailureGroups::largest_first() const {
  std::vector<FailureGroup> apart;
  for (const auto& [name, family] : by_family_) {
    for (const Gathered& gathered : family) {
      apart.push_back(gathered.group);
      apart.back().finding.rule = rule_of(gathered.rules, gathered.group.count);
    }
  }
  sort_by_size(apart);

  std::vector<FailureGroup> joined;
  for (const FailureGroup& group : apart) {
    const Finding& finding = group.finding;
    const auto is_alike = [&finding](const FailureGroup& other) {
      return other.finding.rule == finding.rule &&
             (!finding.rule.empty() || other.finding.symptom == finding.symptom);
    };
    const auto whole = std::ranges::find_if(joined, is_alike);
    if (whole == joined.end() ||
        (finding.rule.empty() && std::ranges::count_if(apart, is_alike) <= most_families_apart)) {
      joined.push_back(group);
      continue;
    }
    widen(*whole, finding, group.count);
    if (std::ranges::count(whole->families, group.families.front()) == 0) {
      whole->families.push_back(group.families.front());
    }
  }
  sort_by_size(joined);
  return joined;
}

} // namespace waka::suites
