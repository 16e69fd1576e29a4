#include "suites/report/run_outputs.hpp"

#include "base/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace waka::suites {
namespace {

namespace fs = std::filesystem;

std::optional<KnownFailures> read_known_failures(const OutputChoices& choices) {
  const fs::path& path = choices.known_failures;
  if (path.empty()) {
    return std::nullopt;
  }
  const bool exists = fs::exists(path);
  if (!exists && !choices.update_known_failures) {
    throw InputError(
        fmt::format("{}: no such file; --update-known-failures writes it", host::to_utf8(path)));
  }
  return KnownFailures({host::to_utf8(path), exists ? host::read_text_file(path) : ""});
}

/// The new failures and the corrections in a file.
std::string describe_cases(const FileResult& file) {
  std::string text;
  for (const CaseResult& result : file.cases) {
    if (!result.correction.empty()) {
      text += fmt::format("corrected {}: {}\n", result.name, result.correction);
    }
    if (result.failed() && !result.is_known) {
      text += fmt::format("FAIL {} in {}\n{}\n", result.name, file.source, result.failure);
    }
  }
  return text;
}

/// Such as "a, b, c and 7 more".
std::string first_of_many(std::span<const std::string> names, std::size_t count) {
  const std::size_t named = std::min<std::size_t>(names.size(), 3);
  return fmt::format("{}{}", fmt::join(names.first(named), ", "),
                     named < count ? fmt::format(" and {} more", count - named) : "");
}

std::string describe_ratchet(const OutputChoices& choices, const KnownFailures& known,
                             const Totals& totals) {
  const std::vector<std::string> fixed = known.fixed();
  const std::string file = host::to_utf8(choices.known_failures);
  std::string text;
  if (!fixed.empty()) {
    text = fmt::format("Fixed: {}{}\n", first_of_many(fixed, fixed.size()),
                       choices.update_known_failures ? "" : "; run with --update-known-failures");
  }
  return text + fmt::format("{} {}: {} known, {} new, {} fixed, {} not run\n",
                            choices.update_known_failures ? "Updating" : "Against", file,
                            totals.known, totals.failed - totals.known, fixed.size(),
                            known.not_run());
}

} // namespace

RunOutputs::RunOutputs(OutputChoices choices, bool grouped, Aspects ignored)
    : choices_(std::move(choices)), grouped_(grouped), known_(read_known_failures(choices_)),
      summary_{.ignored = ignored} {
  if (choices_.update_known_failures) {
    updated_.emplace(choices_.known_failures);
  }
  if (!choices_.junit.empty()) {
    junit_.emplace(choices_.junit);
  }
  if (!choices_.report.empty()) {
    report_.emplace(choices_.report);
  }
}

std::string RunOutputs::add(FileResult& file) {
  if (known_) {
    known_->check(file, choices_.update_known_failures);
  }
  summary_.add(file);
  if (junit_) {
    junit_->add(file);
  }
  if (report_) {
    report_->add(file);
  }
  return grouped_ && !choices_.verbose ? "" : describe_cases(file);
}

void RunOutputs::warn_of_files(const PassedOver& passed_over, const Warn& warn) const {
  if (passed_over.count > 0) {
    warn(fmt::format("passed over {} file{}, not taken for vectors: {}", passed_over.count,
                     passed_over.count == 1 ? "" : "s",
                     first_of_many(passed_over.first_few, passed_over.count)));
  }
  if (summary_.one_bit_q_files > 0) {
    warn(fmt::format("files of the older jsmoo edition: {}; their Q of 1 was read as F",
                     summary_.one_bit_q_files));
  }
}

std::string RunOutputs::closing_text() const {
  std::string groups;
  if (grouped_) {
    groups = choices_.verbose ? summary_.describe_groups() : summary_.describe_largest_groups();
  }
  return groups + describe_standing() + summary_.describe_totals();
}

void RunOutputs::commit() {
  std::vector<std::function<void()>> writes;
  if (updated_ && known_) {
    writes.emplace_back([&] {
      updated_->write(known_->updated_text());
      updated_->commit();
    });
  }
  if (junit_) {
    writes.emplace_back([&] {
      const std::string standing = describe_standing();
      junit_->commit(standing.empty() ? "" : summary_.describe_groups() + standing);
    });
  }
  if (report_) {
    writes.emplace_back(
        [&] { report_->commit(summary_, known_ ? known_->fixed() : std::vector<std::string>()); });
  }
  host::write_each(writes);
}

/// The table of levels and the ratchet, where they apply.
std::string RunOutputs::describe_standing() const {
  return (grouped_ || !summary_.ignored.empty() ? summary_.describe_levels() : "") +
         (known_ ? describe_ratchet(choices_, *known_, summary_.totals) : "");
}

} // namespace waka::suites
