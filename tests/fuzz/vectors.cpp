// Z80 test vectors of both kinds, a core's answers to them, and files of known failures.
#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "suites/foreign/json_lines.hpp"
#include "suites/report/known_failures.hpp"
#include "suites/run_cases.hpp"
#include "suites/run_vectors.hpp"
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
  require_plain_text(suites::run_vector_file({{"vector", std::string(input)}}));
}

Seeds single_step_seeds() {
  return {test::single_step_sample};
}

/// The input is both files, with this between them.
constexpr char file_separator = '|';

void fuzz_fuse(std::string_view input) {
  const auto files = base::split(input, file_separator);
  require_plain_text(suites::run_vector_file(
      {{"in", as_text(files.front())}, {{"expected", as_text(files.back())}}}));
}

Seeds fuse_seeds() {
  const auto named = [](std::string_view name) {
    return test::altered(test::fuse_input_sample, "store", name) + file_separator +
           test::altered(test::fuse_expected_sample, "store", name);
  };
  return {named("02"), named("76"), named("10"), named("edb2_1")}; // All but one have corrections.
}

class OneAnswer final : public suites::TestedCore {
public:
  explicit OneAnswer(std::string_view line) : line_(line) {}

  suites::CaseOutcome run(std::span<const suites::TestCase> cases) override {
    return suites::read_answer_line(line_, cases.front());
  }

private:
  std::string_view line_;
};

void fuzz_core_answer(std::string_view input) {
  static const auto cases = suites::read_single_step_cases({"vector", test::single_step_sample});
  OneAnswer core(input);
  suites::SignsOfLife signs;
  for (const suites::Aspects ignored : {suites::Aspects{}, {suites::Aspect::Pins}}) {
    require_plain_text({"vector", suites::run_cases(cases, core, ignored, signs)});
  }
}

Seeds core_answer_seeds() {
  const std::string& cases = test::single_step_sample;
  return {cases.substr(1, cases.size() - 2), R"({"final":{"pc":258,"f":44},"t_states":21})"};
}

void fuzz_known_failures(std::string_view input) {
  const std::string saved = suites::KnownFailures({"known", as_text(input)}).updated_text();
  const suites::KnownFailures again({"known", saved});
  require(again.not_run() == suites::KnownFailures({"known", as_text(input)}).not_run(),
          "a file of known failures keeps its cases");
}

Seeds known_failures_seeds() {
  return {"# Ours\nED BB 0001: XY T-states # later\n\nedb0_1\n"};
}

} // namespace

std::vector<Target> vector_targets() {
  return {{"single-step", fuzz_single_step, single_step_seeds},
          {"fuse", fuzz_fuse, fuse_seeds},
          {"core-answer", fuzz_core_answer, core_answer_seeds},
          {"known-failures", fuzz_known_failures, known_failures_seeds}};
}

} // namespace waka::fuzz
