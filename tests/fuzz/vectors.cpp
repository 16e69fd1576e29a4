// Z80 test vectors of both kinds, parsed and run.
#include "fuzz/target.hpp"
#include "suites/fuse.hpp"
#include "suites/samples.hpp"
#include "suites/single_step.hpp"

namespace waka::fuzz {
namespace {

/// The terminal and the JUnit file both rely on this.
void require_plain_text(const suites::FileResult& file) {
  for (const suites::CaseResult& result : file.cases) {
    const std::string report = result.name + '\n' + result.failure + result.correction;
    for (const std::string_view line : base::split(report, '\n')) {
      require(base::printable(line, line.size()) == line, "a report is plain text");
    }
  }
}

void fuzz_single_step(std::string_view input) {
  require_plain_text(suites::run_single_step({"vector", std::string(input)}, {}));
}

Seeds single_step_seeds() {
  return {test::single_step_sample};
}

/// The input is both files, with this between them.
constexpr char file_separator = '|';

void fuzz_fuse(std::string_view input) {
  const auto files = base::split(input, file_separator);
  require_plain_text(
      suites::run_fuse({"in", as_text(files.front())}, {"expected", as_text(files.back())}, {}));
}

Seeds fuse_seeds() {
  const auto named = [](std::string_view name) {
    return test::altered(test::fuse_input_sample, "store", name) + file_separator +
           test::altered(test::fuse_expected_sample, "store", name);
  };
  return {named("02"), named("76"), named("10"), named("edb2_1")}; // All but one have corrections.
}

} // namespace

std::vector<Target> vector_targets() {
  return {{"single-step", fuzz_single_step, single_step_seeds}, {"fuse", fuzz_fuse, fuse_seeds}};
}

} // namespace waka::fuzz
