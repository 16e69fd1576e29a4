#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/z80.hpp"
#include "cli/z80_code_file.hpp"
#include "cli/z80_core_options.hpp"
#include "host/files.hpp"
#include "host/system.hpp"
#include "host/warning.hpp"
#include "suites/cpm.hpp"
#include "suites/foreign/library_processor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <memory>

namespace waka::cli {
namespace {

struct Z80CpmOptions {
  std::filesystem::path file;
  std::optional<u64> max_t_states;
  std::optional<std::string> expect;
  ForeignCoreOptions core;
  bool lockstep = false;
};

void check_cpm_usage(const Z80CpmOptions& options) {
  if (options.lockstep && options.core.library.empty()) {
    throw UsageError("--lockstep needs --core LIBRARY, the core to run beside ours");
  }
  if (!options.core.ignore.empty() && !options.lockstep) {
    throw UsageError("--ignore needs --lockstep; without it, only the program compares anything");
  }
  if (options.expect && options.expect->empty()) {
    throw UsageError("--expect takes a text, which must not be empty");
  }
}

base::Bytes read_cpm_program(const std::filesystem::path& path) {
  constexpr u16 start = suites::CpmMachine::program_start;
  auto [bytes, origin] = read_code_file(path);
  if (origin && *origin < start) {
    throw InputError(fmt::format("{}: its Intel HEX begins at {:04X}, and a CP/M program at 0100",
                                 host::to_utf8(path), *origin));
  }
  bytes.insert(bytes.begin(), origin.value_or(start) - start, 0);
  return bytes;
}

void print_speed(Tick t_states, std::chrono::duration<double> elapsed, bool is_counted) {
  const double seconds = std::max(elapsed.count(), 1e-9);
  if (is_counted) {
    fmt::print("{} T-states in {:.2f} s ({:.0f} MHz)\n", t_states, seconds,
               static_cast<double>(t_states) / seconds / 1e6);
  } else {
    fmt::print("{:.2f} s; the core does not count T-states\n", seconds);
  }
}

void print_lockstep_result(suites::Aspects compared) {
  const suites::Aspects unchecked =
      suites::every_aspect - compared - suites::latches - suites::Aspects{suites::Aspect::Answer};
  fmt::print("The cores agreed in every instruction{}{}\n",
             unchecked.empty() ? "" : "; not checked: ", fmt::join(unchecked.names(), ", "));
}

ExitStatus judge_program(const Z80CpmOptions& options, const suites::ExerciserLog& log) {
  const std::string name = host::to_utf8(options.file);
  if (!log.has_awaited()) {
    throw InputError(fmt::format("{}: the program ended without printing '{}'", name,
                                 base::printable(options.expect.value_or(""))));
  }
  const suites::ExerciserScore score = log.score();
  if (score.passed + score.failed == 0 && !options.expect && !options.lockstep) {
    print_warning(fmt::format("{} gave no verdict, so it may have failed; --expect TEXT says what "
                              "it prints when it passes",
                              name));
  }
  return score.failed == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus run_exerciser(const Z80CpmOptions& options) {
  check_cpm_usage(options);
  const suites::Aspects ignored = suites::parse_ignored(options.core.ignore);
  std::optional<suites::LibraryProcessor> library;
  suites::CpmMachine::Processor processor = &suites::FlatMachine::run_until;
  if (!options.core.library.empty()) {
    library.emplace(options.core.launch_of_library(), options.lockstep, ignored);
    processor = std::bind_front(&suites::LibraryProcessor::run, &*library);
  }

  const std::string name = host::to_utf8(options.file);
  suites::ExerciserLog log(options.expect.value_or(""));
  const auto console = [&log](std::string_view text) {
    log.add(text);
    host::write_text(stdout, text);
    std::fflush(stdout); // An exerciser names a test long before it gives the verdict.
  };
  suites::CpmMachine machine(read_cpm_program(options.file), name, console, processor);

  const auto start = std::chrono::steady_clock::now();
  bool ended = false;
  try {
    ended = machine.run_until(options.max_t_states.value_or(suites::never));
  } catch (const suites::CoreWentWrong& wrong) {
    fmt::print("{}{}", log.within_line() ? "\n" : "", wrong.what());
    return ExitStatus::Failed;
  }
  fmt::print("{}", log.within_line() ? "\n" : "");
  print_speed(machine.t_states(), std::chrono::steady_clock::now() - start,
              !library || options.lockstep ||
                  library->claims().aspects.has(suites::Aspect::TStates));
  if (options.lockstep) {
    print_lockstep_result(library->claims().aspects - ignored);
  }
  if (const suites::ExerciserScore score = log.score(); score.passed + score.failed > 0) {
    fmt::print("{} passed, {} failed\n", score.passed, score.failed);
  }
  std::fflush(stdout);
  if (!ended) {
    throw InputError(fmt::format("{}: still running after {} T-states; raise --max-t-states", name,
                                 machine.t_states()));
  }
  return judge_program(options, log);
}

} // namespace

void add_z80_cpm_command(Command z80) {
  const auto options = std::make_shared<Z80CpmOptions>();
  Command cpm = z80.subcommand("cpm", "Run a CP/M exerciser such as ZEXALL");
  cpm.option("file", options->file, "FILE", "A .COM program, or one in Intel HEX").required();
  cpm.option("--max-t-states", options->max_t_states, "N", "Fail if it has not ended by then");
  cpm.option("--expect", options->expect, "TEXT", "Fail unless the program prints TEXT");
  options->core.declare(cpm);
  cpm.flag("--lockstep", options->lockstep,
           "Run that core beside ours, and stop at the first instruction that differs");
  cpm.action([options] { return run_exerciser(*options); });
}

} // namespace waka::cli
