#include "base/error.hpp"
#include "cli/z80.hpp"
#include "host/files.hpp"
#include "suites/cpm.hpp"

#include <fmt/core.h>

#include <chrono>
#include <limits>
#include <memory>

namespace waka::cli {
namespace {

struct Z80CpmOptions {
  std::filesystem::path file;
  std::optional<u64> max_t_states;
};

ExitStatus run_exerciser(const Z80CpmOptions& options) {
  const std::string name = host::to_utf8(options.file);
  suites::VerdictCounter counter;
  suites::CpmMachine machine(host::read_file(options.file), name, [&](std::string_view text) {
    counter.add(text);
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout); // An exerciser names a test long before it gives the verdict.
  });

  const auto start = std::chrono::steady_clock::now();
  const bool ended =
      machine.run_until(options.max_t_states.value_or(std::numeric_limits<Tick>::max()));
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  const double seconds = std::max(elapsed.count(), 1e-9);
  fmt::print("{}{} T-states in {:.2f} s ({:.0f} MHz)\n", counter.within_line() ? "\n" : "",
             machine.t_states(), seconds, static_cast<double>(machine.t_states()) / seconds / 1e6);
  const suites::Verdicts verdicts = counter.verdicts();
  if (verdicts.passed + verdicts.failed > 0) {
    fmt::print("{} passed, {} failed\n", verdicts.passed, verdicts.failed);
  }
  if (!ended) {
    std::fflush(stdout);
    throw InputError(fmt::format("{}: still running after {} T-states; raise --max-t-states", name,
                                 machine.t_states()));
  }
  return verdicts.failed == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

void add_z80_cpm_command(Command z80) {
  const auto options = std::make_shared<Z80CpmOptions>();
  Command cpm = z80.subcommand("cpm", "Run a CP/M exerciser such as ZEXALL");
  cpm.option("file", options->file, "FILE", "A .COM program").required();
  cpm.option("--max-t-states", options->max_t_states, "N", "Fail if it has not ended by then");
  cpm.action([options] { return run_exerciser(*options); });
}

} // namespace waka::cli
