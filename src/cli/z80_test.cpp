#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/z80.hpp"
#include "cli/z80_core_options.hpp"
#include "host/progress.hpp"
#include "host/warning.hpp"
#include "suites/foreign/command_core.hpp"
#include "suites/foreign/library_core.hpp"
#include "suites/report/json_report.hpp"
#include "suites/report/junit.hpp"
#include "suites/report/known_failures.hpp"
#include "suites/run_vectors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <thread>

namespace waka::cli {
namespace {

struct Z80TestOptions {
  std::vector<std::filesystem::path> paths;
  suites::CaseSelection selection;
  std::optional<u64> seed;
  ForeignCoreOptions core;
  std::vector<std::string> core_commands;
  std::optional<u64> jobs;
  bool interrupts = false;
  bool verbose = false;
  std::filesystem::path junit;
  std::filesystem::path report;
  std::filesystem::path known_failures;
  bool update_known_failures = false;

  bool has_foreign_core() const { return !core.library.empty() || !core_commands.empty(); }
};

void check_test_outputs(const Z80TestOptions& options) {
  std::vector<std::filesystem::path> taken = options.paths;
  taken.push_back(options.core.library);
  for (const auto& output : {options.known_failures, options.junit, options.report}) {
    const auto is_output = [&output](const std::filesystem::path& path) {
      std::error_code unknown;
      const auto whole = [&unknown](const auto& one) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(one, unknown), unknown);
      };
      return !output.empty() && !path.empty() && whole(path) == whole(output) && !unknown;
    };
    if (std::ranges::any_of(taken, is_output)) {
      throw UsageError(fmt::format("{} is given for two purposes, and would be overwritten",
                                   host::to_utf8(output)));
    }
    taken.push_back(output);
  }
}

void check_test_usage(const Z80TestOptions& options) {
  const auto refuse_if = [](bool wrong, const char* message) {
    if (wrong) {
      throw UsageError(message);
    }
  };
  const std::vector<std::string>& commands = options.core_commands;
  refuse_if(options.paths.empty() && !options.interrupts, "path is required (see --help)");
  refuse_if(commands.size() + (options.core.library.empty() ? 0 : 1) > 1,
            "give one core, with either --core or --core-command");
  refuse_if(!commands.empty() && base::trim(commands[0]).empty(),
            "--core-command takes a command, and was given an empty one");
  refuse_if(options.interrupts && !options.has_foreign_core(),
            "--interrupts needs --core or --core-command: the cases come from waka's own core");
  refuse_if(options.seed && !options.selection.sample, "--seed needs --sample N");
  refuse_if(options.update_known_failures && options.known_failures.empty(),
            "--update-known-failures needs --known-failures FILE");
  check_test_outputs(options);
}

suites::VectorRun vector_run_of(const Z80TestOptions& options) {
  suites::VectorRun run{options.paths, options.interrupts, options.selection,
                        suites::parse_ignored(options.core.ignore)};
  run.selection.seed = options.seed.value_or(0);
  const unsigned processors = std::max(1U, std::thread::hardware_concurrency());
  run.jobs = options.jobs.value_or(options.has_foreign_core() ? processors : 2 * processors);
  if (!options.core.library.empty()) {
    run.make_core = std::bind_front(suites::make_library_core, options.core.launch_of_library());
  } else if (!options.core_commands.empty()) {
    run.make_core = std::bind_front(suites::make_command_core,
                                    options.core.launch_of_command(options.core_commands[0]));
  }
  return run;
}

std::optional<suites::KnownFailures> read_known_failures(const Z80TestOptions& options) {
  const std::filesystem::path& path = options.known_failures;
  if (path.empty()) {
    return std::nullopt;
  }
  const bool exists = std::filesystem::exists(path);
  if (!exists && !options.update_known_failures) {
    throw InputError(
        fmt::format("{}: no such file; --update-known-failures writes it", host::to_utf8(path)));
  }
  return suites::KnownFailures({host::to_utf8(path), exists ? host::read_text_file(path) : ""});
}

/// The new failures and the corrections in a file.
std::string describe_cases(const suites::FileResult& file) {
  std::string text;
  for (const suites::CaseResult& result : file.cases) {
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

std::string describe_ratchet(const Z80TestOptions& options, const suites::KnownFailures& known,
                             const suites::Totals& totals) {
  const std::vector<std::string> fixed = known.fixed();
  const std::string file = host::to_utf8(options.known_failures);
  std::string text;
  if (!fixed.empty()) {
    text = fmt::format("Fixed: {}{}\n", first_of_many(fixed, fixed.size()),
                       options.update_known_failures ? "" : "; run with --update-known-failures");
  }
  return text + fmt::format("{} {}: {} known, {} new, {} fixed, {} not run\n",
                            options.update_known_failures ? "Updating" : "Against", file,
                            totals.known, totals.failed - totals.known, fixed.size(),
                            known.not_run());
}

void warn_of_files(const suites::PassedOver& passed_over, const suites::RunSummary& summary) {
  if (passed_over.count > 0) {
    print_warning(fmt::format("passed over {} file{}, not taken for vectors: {}", passed_over.count,
                              passed_over.count == 1 ? "" : "s",
                              first_of_many(passed_over.first_few, passed_over.count)));
  }
  if (summary.one_bit_q_files > 0) {
    print_warning(fmt::format("files of the older jsmoo edition: {}; their Q of 1 was read as F",
                              summary.one_bit_q_files));
  }
}

/// Takes the results to the terminal and to each file. The files are opened before the run, so that
/// a wrong path is found at once.
class TestOutputs {
public:
  TestOutputs(const Z80TestOptions& options, suites::Aspects ignored)
      : options_(options), known_(read_known_failures(options)), summary_{.ignored = ignored} {
    if (options.update_known_failures) {
      updated_.emplace(options.known_failures);
    }
    if (!options.junit.empty()) {
      junit_.emplace(options.junit);
    }
    if (!options.report.empty()) {
      report_.emplace(options.report);
    }
  }

  const suites::RunSummary& summary() const { return summary_; }

  /// Returns what to print now.
  std::string add(suites::FileResult& file) {
    if (known_) {
      known_->check(file, options_.update_known_failures);
    }
    summary_.add(file);
    if (junit_) {
      junit_->add(file);
    }
    if (report_) {
      report_->add(file);
    }
    return options_.has_foreign_core() && !options_.verbose ? "" : describe_cases(file);
  }

  /// The text comes first, so that a full disk does not lose it.
  void finish() {
    const bool grouped = options_.has_foreign_core();
    std::string closing = grouped || !summary_.ignored.empty() ? summary_.describe_levels() : "";
    if (known_) {
      closing += describe_ratchet(options_, *known_, summary_.totals);
    }
    if (grouped) {
      fmt::print("{}", options_.verbose ? summary_.describe_groups()
                                        : summary_.describe_largest_groups());
    }
    fmt::print("{}{}", closing, summary_.describe_totals());
    if (updated_) {
      updated_->write(known_->updated_text());
      updated_->commit();
    }
    if (junit_) {
      junit_->commit(closing.empty() ? "" : summary_.describe_groups() + closing);
    }
    if (report_) {
      report_->commit(summary_, known_ ? known_->fixed() : std::vector<std::string>());
    }
  }

private:
  const Z80TestOptions& options_;
  std::optional<suites::KnownFailures> known_;
  suites::RunSummary summary_;
  std::optional<host::OutputFile> updated_;
  std::optional<suites::JunitFile> junit_;
  std::optional<suites::JsonReportFile> report_;
};

ExitStatus run_z80_tests(const Z80TestOptions& options) {
  check_test_usage(options);
  const suites::VectorRun run = vector_run_of(options);
  TestOutputs outputs(options, run.ignored);
  const suites::Totals& totals = outputs.summary().totals;
  host::ProgressLine progress;
  const suites::PassedOver passed_over = suites::run_vectors(run, [&](suites::FileResult& file) {
    if (const std::string text = outputs.add(file); !text.empty()) {
      progress.erase();
      fmt::print("{}", text);
    }
    if (progress.due()) {
      progress.show(fmt::format("{} passed, {} failed so far", totals.passed, totals.failed));
    }
  });
  progress.erase();
  warn_of_files(passed_over, outputs.summary());
  if (totals.cases() == 0) {
    throw InputError(options.selection.filters.empty()
                         ? "found no test case: the files hold none"
                         : "found no test case whose name contains what --filter gives; names look "
                           "like 'ED B0 0001' or 'edb0_1'");
  }
  outputs.finish();
  const bool checked_any = totals.unchecked < totals.cases();
  return checked_any && totals.failed == totals.known ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

void add_z80_test_command(Command z80) {
  const auto options = std::make_shared<Z80TestOptions>();
  Command test =
      z80.subcommand("test", "Run SingleStepTests or Fuse vectors, on your core or ours");
  test.option("path", options->paths, "PATH", "A file, a folder, or a zip or tar archive");
  options->core.declare(test);
  test.option("--core-command", options->core_commands, "COMMAND",
              "Use the core in a program that answers lines of JSON");
  test.flag("--interrupts", options->interrupts, "Also run waka's interrupt cases on that core");
  test.option("--filter", options->selection.filters, "TEXT",
              "Run only cases whose name contains TEXT; repeatable");
  test.option("--sample", options->selection.sample, "N", "Run only N cases of each file")
      .between(1, 1'000'000'000);
  test.option("--seed", options->seed, "N", "Which sample; 0 by default");
  test.option("--jobs", options->jobs, "N", "How many files to run at once").between(1, 1024);
  test.flag("--verbose", options->verbose, "Print every failure and every group");
  test.option("--junit", options->junit, "FILE", "Save the results as JUnit XML");
  test.option("--report", options->report, "FILE", "Save the results as JSON");
  test.option("--known-failures", options->known_failures, "FILE",
              "Fail only on what this file does not list");
  test.flag("--update-known-failures", options->update_known_failures,
            "Write that file from this run's results");
  test.action([options] { return run_z80_tests(*options); });
}

} // namespace waka::cli
