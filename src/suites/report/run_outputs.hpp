// Where the results of a run go: text for the terminal, and the files that were asked for.
#pragma once

#include "host/warning.hpp"
#include "suites/find_vectors.hpp"
#include "suites/report/json_report.hpp"
#include "suites/report/junit.hpp"
#include "suites/report/known_failures.hpp"

namespace waka::suites {

/// An empty path was not asked for.
struct OutputChoices {
  bool verbose = false;
  std::filesystem::path junit;
  std::filesystem::path report;
  std::filesystem::path known_failures;
  bool update_known_failures = false;
};

class RunOutputs {
public:
  /// Opens the files, so that a wrong path is found before the run. With `grouped`, failures are
  /// summed up at the end, and not listed as they come.
  RunOutputs(OutputChoices choices, bool grouped, Aspects ignored);

  const Totals& totals() const { return summary_.totals; }

  /// Returns what to print now.
  std::string add(FileResult& file);

  void warn_of_files(const PassedOver& passed_over, const Warn& warn) const;

  std::string closing_text() const;

  void commit();

private:
  std::string describe_standing() const;

  OutputChoices choices_;
  bool grouped_;
  std::optional<KnownFailures> known_;
  RunSummary summary_;
  std::optional<host::OutputFile> updated_;
  std::optional<JunitFile> junit_;
  std::optional<JsonReportFile> report_;
};

} // namespace waka::suites
