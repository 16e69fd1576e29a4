#include "suites/report/run_summary.hpp"

#include "base/text.hpp"
#include "suites/interrupt_cases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace waka::suites {
namespace {

constexpr std::size_t screen_width = 100;

constexpr int lines_for_groups = 32; // With the table, a screen of 48.
constexpr std::size_t most_whole_groups = 3;
constexpr std::string_view group_indent = "         ";

std::string wrapped(std::string_view text, std::string_view indent) {
  std::string lines;
  std::string line;
  for (const std::string_view word : base::words(text)) {
    if (!line.empty() && line.size() + 1 + word.size() > screen_width) {
      lines += std::exchange(line, "") + '\n';
    }
    line += fmt::format("{}{}", line.empty() ? indent : " ", word);
  }
  return line.empty() ? lines : lines + line + '\n';
}

std::string heading_of(const FailureGroup& group) {
  constexpr std::size_t most_named = 8;
  const std::span<const std::string> families = group.families;
  const std::size_t named = families.size() > most_named ? 3 : families.size();
  return fmt::format(
      "{:>7}  {}{}: {}", group.count, fmt::join(families.first(named), ", "),
      named < families.size() ? fmt::format(" and {} more families", families.size() - named) : "",
      group.what_differs());
}

std::string describe_group(const FailureGroup& group) {
  const CaseResult& example = group.example;
  return heading_of(group) + '\n' +
         wrapped(fmt::format("{}: {}", example.name, group.finding.detail), group_indent) +
         fmt::format("{}{}  with {}\n", group_indent, example.instruction, example.registers) +
         wrapped(group.finding.rule, group_indent);
}

std::string describe_briefly(const FailureGroup& group) {
  const std::string heading = heading_of(group);
  const std::string example = fmt::format("{}: {}", group.example.name, group.finding.detail);
  const std::string line = fmt::format("{}, as in {}", heading, example);
  return (line.size() <= screen_width ? line + '\n'
                                      : heading + '\n' + wrapped(example, group_indent)) +
         wrapped(group.finding.rule, group_indent);
}

std::string under_heading(const std::string& groups) {
  return groups.empty() ? "" : "  cases  family: what differs\n" + groups + '\n';
}

std::string describe_level(const AccuracyLevel& level) {
  std::vector<std::string> parts;
  for (const auto& [count, word] : {std::pair(level.passed, "passed"),
                                    {level.partly_checked, "checked only in part"},
                                    {level.failed, "failed"},
                                    {level.unchecked, "not checked"}}) {
    if (count > 0) {
      parts.push_back(fmt::format("{} {}", count, word));
    }
  }
  const bool never_checked = level.passed + level.partly_checked + level.failed == 0;
  return fmt::format("  {:<19}{}\n", level.name,
                     never_checked ? "not checked" : fmt::format("{}", fmt::join(parts, ", ")));
}

std::string list_aspects(std::string_view heading, Aspects aspects) {
  return aspects.empty()
             ? ""
             : wrapped(fmt::format("{}: {}", heading, fmt::join(aspects.names(), ", ")), "");
}

} // namespace

void RunSummary::add(const FileResult& file) {
  totals.add(file);
  one_bit_q_files += file.had_one_bit_q ? 1 : 0;
  const bool has_interrupts = file.source == interrupt_cases_source;
  for (const CaseResult& result : file.cases) {
    groups.add(result);
    for (AccuracyLevel& level : levels) {
      level.add(result);
    }
    compared |= result.compared;
    if (!result.compared.empty()) {
      unreported |= result.unchecked - ignored;
    }
    interrupt_cases += has_interrupts ? 1 : 0;
    missed_interrupts =
        missed_interrupts || (has_interrupts && !result.passed() && !result.failed());
    single_report_cases += has_interrupts && result.name.ends_with(single_report_mark) ? 1 : 0;
  }
}

std::string RunSummary::describe_groups() const {
  std::string text;
  for (const FailureGroup& group : groups.largest_first()) {
    text += describe_group(group);
  }
  return under_heading(text);
}

std::string RunSummary::describe_largest_groups() const {
  std::string text;
  std::size_t shown = 0;
  std::size_t left_out = 0;
  for (const FailureGroup& group : groups.largest_first()) {
    const bool is_trouble = group.finding.symptom.has(Aspect::Answer); // Never left out.
    const std::string more =
        is_trouble || shown < most_whole_groups ? describe_group(group) : describe_briefly(group);
    if (is_trouble ||
        (left_out == 0 && std::ranges::count(text + more, '\n') <= lines_for_groups)) {
      text += more;
      ++shown;
    } else {
      ++left_out;
    }
  }
  if (left_out > 0) {
    text += fmt::format("Smaller groups, which --verbose shows: {}\n", left_out);
  }
  return under_heading(text);
}

std::string RunSummary::describe_levels() const {
  std::string text;
  for (const AccuracyLevel& level : levels) {
    text += describe_level(level);
  }
  text += list_aspects("Not checked, as the core does not report them", unreported - compared);
  text += list_aspects("Not checked where the core does not report them", unreported & compared);
  text += list_aspects("Not checked, by --ignore", ignored);
  if (totals.unchecked > 0) {
    text +=
        fmt::format("Not checked at all: {} cases that the core cannot run, or says nothing of\n",
                    totals.unchecked);
  }
  if (missed_interrupts) {
    text +=
        "Interrupt cases need WAKA_Z80_INTERRUPTS from a library, or \"steps\" from a command\n";
  }
  if (interrupt_cases > 0) {
    text += fmt::format("The {} interrupt cases come from waka's core, not from a chip; {} rest on "
                        "a single report\n",
                        interrupt_cases, single_report_cases);
  }
  return text;
}

std::string RunSummary::describe_totals() const {
  return fmt::format("{} passed, {} failed{}\n", totals.passed, totals.failed,
                     totals.unchecked > 0 ? fmt::format(", {} not checked", totals.unchecked) : "");
}

} // namespace waka::suites
