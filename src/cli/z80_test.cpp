#include "base/error.hpp"
#include "cli/z80.hpp"
#include "host/progress.hpp"
#include "suites/junit.hpp"
#include "suites/run_vectors.hpp"

#include <fmt/core.h>

#include <memory>

namespace waka::cli {
namespace {

struct Z80TestOptions {
  std::vector<std::filesystem::path> paths;
  std::vector<std::string> filters;
  std::filesystem::path junit;
};

/// The failures and corrections in a file.
std::string describe_cases(const suites::FileResult& file) {
  std::string text;
  for (const suites::CaseResult& result : file.cases) {
    if (!result.correction.empty()) {
      text += fmt::format("corrected {}: {}\n", result.name, result.correction);
    }
    if (!result.passed()) {
      text += fmt::format("FAIL {} in {}\n{}\n", result.name, file.source, result.failure);
    }
  }
  return text;
}

ExitStatus run_z80_tests(const Z80TestOptions& options) {
  std::optional<suites::JunitFile> junit;
  if (!options.junit.empty()) {
    junit.emplace(options.junit);
  }
  suites::Totals totals;
  host::ProgressLine progress;
  suites::run_vectors(options.paths, suites::Filter(options.filters), [&](const auto& file) {
    totals.add(file);
    if (junit) {
      junit->add(file);
    }
    if (const std::string text = describe_cases(file); !text.empty()) {
      progress.erase();
      fmt::print("{}", text);
    }
    if (progress.due()) {
      progress.show(fmt::format("{} passed, {} failed so far", totals.passed, totals.failed));
    }
  });
  progress.erase();
  if (totals.cases() == 0) {
    throw InputError(options.filters.empty()
                         ? "found no test case: the files hold none"
                         : "found no test case whose name contains what --filter gives; names look "
                           "like 'ED B0 0001' or 'edb0_1'");
  }
  if (junit) {
    junit->commit();
  }
  fmt::print("{} passed, {} failed\n", totals.passed, totals.failed);
  return totals.failed == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

void add_z80_test_command(Command z80) {
  const auto options = std::make_shared<Z80TestOptions>();
  Command test = z80.subcommand("test", "Run SingleStepTests or Fuse test vectors");
  test.option("path", options->paths, "PATH", "A file, a folder, or a zip or tar archive")
      .required();
  test.option("--filter", options->filters, "TEXT",
              "Run only cases whose name contains TEXT; repeatable");
  test.option("--junit", options->junit, "FILE", "Save the results as JUnit XML");
  test.action([options] { return run_z80_tests(*options); });
}

} // namespace waka::cli
