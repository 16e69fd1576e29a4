#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/z80.hpp"
#include "cli/z80_core_options.hpp"
#include "host/files.hpp"
#include "host/progress.hpp"
#include "host/run/crew.hpp"
#include "host/run/output_guard.hpp"
#include "host/system.hpp"
#include "host/warning.hpp"
#include "suites/foreign/command_core.hpp"
#include "suites/foreign/library_core.hpp"
#include "suites/report/run_outputs.hpp"
#include "suites/run_vectors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace waka::cli {
namespace {

struct Z80TestOptions {
  std::vector<std::filesystem::path> paths;
  suites::CaseSelection selection;
  std::optional<u64> seed;
  ForeignCoreOptions core;
  std::optional<std::string> core_command;
  std::optional<u64> jobs;
  bool interrupts = false;
  suites::OutputChoices outputs;

  bool has_foreign_core() const { return !core.library.empty() || core_command; }
};

void guard_test_outputs(const Z80TestOptions& options) {
  const suites::OutputChoices& outputs = options.outputs;
  if (outputs.junit.empty() && outputs.report.empty() && !outputs.update_known_failures) {
    return;
  }
  host::OutputGuard guard;
  for (const std::filesystem::path& path : options.paths) {
    for (std::filesystem::path& file : suites::vector_files(path)) {
      guard.add_input("the vectors", std::move(file));
    }
  }
  guard.add_input("--core", options.core.library);
  const std::string command = options.core_command.value_or("");
  for (const std::string_view word : base::words(command, " \t'\"")) { // One may be its script.
    std::error_code unknown;
    if (const auto path = host::from_utf8(word); is_regular_file(path, unknown)) {
      guard.add_input("--core-command", path);
    }
  }
  if (outputs.update_known_failures) {
    guard.add_output("--known-failures", outputs.known_failures, host::FileFormat::Text);
  } else {
    guard.add_input("--known-failures", outputs.known_failures);
  }
  guard.add_output("--junit", outputs.junit, host::FileFormat::Document);
  guard.add_output("--report", outputs.report, host::FileFormat::Document);
}

void check_test_usage(const Z80TestOptions& options) {
  const auto refuse_if = [](bool wrong, const char* message) {
    if (wrong) {
      throw UsageError(message);
    }
  };
  refuse_if(options.paths.empty() && !options.interrupts, "path is required (see --help)");
  refuse_if(options.core_command && !options.core.library.empty(),
            "give one core, with either --core or --core-command");
  refuse_if(options.core_command && base::trim(*options.core_command).empty(),
            "--core-command takes a command, and was given an empty one");
  refuse_if(options.interrupts && !options.has_foreign_core(),
            "--interrupts needs --core or --core-command: the cases come from waka's own core");
  refuse_if(options.seed && !options.selection.sample, "--seed needs --sample N");
  refuse_if(options.outputs.update_known_failures && options.outputs.known_failures.empty(),
            "--update-known-failures needs --known-failures FILE");
  guard_test_outputs(options);
}

suites::VectorRun vector_run_of(const Z80TestOptions& options) {
  suites::VectorRun run{options.paths, options.interrupts, options.selection,
                        suites::parse_ignored(options.core.ignore)};
  run.selection.seed = options.seed.value_or(0);
  const unsigned processors = host::core_count();
  run.jobs = options.jobs.value_or(options.has_foreign_core() ? processors : 2 * processors);
  if (!options.core.library.empty()) {
    run.make_core = std::bind_front(suites::make_library_core, options.core.launch_of_library());
  } else if (options.core_command) {
    run.make_core = std::bind_front(suites::make_command_core,
                                    options.core.launch_of_command(*options.core_command));
  }
  return run;
}

ExitStatus run_z80_tests(const Z80TestOptions& options) {
  check_test_usage(options);
  const suites::VectorRun run = vector_run_of(options);
  suites::RunOutputs outputs(options.outputs, options.has_foreign_core(), run.ignored);
  const suites::Totals& totals = outputs.totals();
  const bool reports_to_stdout = host::stream_named(options.outputs.junit) == 1 ||
                                 host::stream_named(options.outputs.report) == 1;
  const auto say = [&](const std::string& text) {
    host::write_text(reports_to_stdout ? stderr : stdout, text);
  };
  host::ProgressLine progress;
  const suites::PassedOver passed_over = suites::run_vectors(run, [&](suites::FileResult& file) {
    if (const std::string text = outputs.add(file); !text.empty()) {
      progress.erase();
      say(text);
    }
    if (progress.due()) {
      progress.show(fmt::format("{} passed, {} failed so far", totals.passed, totals.failed));
    }
  });
  progress.erase();
  outputs.warn_of_files(passed_over, print_warning);
  if (totals.cases() == 0) {
    throw InputError(options.selection.filters.empty()
                         ? "found no test case: the files hold none"
                         : "found no test case whose name contains what --filter gives; names look "
                           "like 'ED B0 0001' or 'edb0_1'");
  }
  say(outputs.closing_text()); // First, so that a full disk does not lose it.
  outputs.commit();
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
  test.option("--core-command", options->core_command, "COMMAND",
              "Use the core in a program that answers lines of JSON");
  test.flag("--interrupts", options->interrupts, "Also run waka's interrupt cases on that core");
  test.option("--filter", options->selection.filters, "TEXT",
              "Run only cases whose name contains TEXT; repeatable");
  test.option("--sample", options->selection.sample, "N", "Run only N cases of each file")
      .between(1, 1'000'000'000);
  test.option("--seed", options->seed, "N", "Which sample; 0 by default");
  test.option("--jobs", options->jobs, "N", "How many files to run at once").between(1, 1024);
  test.flag("--verbose", options->outputs.verbose, "Print every failure and every group");
  test.option("--junit", options->outputs.junit, "FILE", "Save the results as JUnit XML");
  test.option("--report", options->outputs.report, "FILE", "Save the results as JSON");
  test.option("--known-failures", options->outputs.known_failures, "FILE",
              "Fail only on what this file does not list");
  test.flag("--update-known-failures", options->outputs.update_known_failures,
            "Write that file from this run's results");
  test.action([options] { return run_z80_tests(*options); });
}

} // namespace waka::cli
