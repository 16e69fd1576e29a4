#include "suites/run_cases.hpp"

#include "base/error.hpp"

#include <fmt/core.h>

#include <bit>

namespace waka::suites {
namespace {

/// Three hangs, or twelve troubles that take less time.
constexpr unsigned most_strikes_in_a_row = 12;

unsigned strikes_for(const CoreTrouble& trouble) {
  return trouble.cause() == CoreTrouble::Cause::Hang ? 4 : 1;
}

/// Few faults at once come first, then few steps, a short instruction, and small operands.
unsigned intricacy_of(const TestCase& test, const CaseResult& result) {
  const CaseState& state = test.setup.state;
  const unsigned bits = std::popcount(u64{state.af()} << 48U | u64{state.bc} << 32U |
                                      u64{state.de} << 16U | state.hl);
  const unsigned length = z80::disassemble(test.first_instruction(), state.pc).length;
  const auto faults = static_cast<unsigned>(result.findings.size());
  return ((faults * 100 + std::min(test.setup.plan.steps, 99U)) * 10 + length) * 100 + bits;
}

void describe_failed_case(const TestCase& test, CaseResult& result) {
  result.family = family_of(test);
  result.instruction = describe_instruction(test.first_instruction(), test.setup.state.pc);
  result.registers = describe_registers(test.setup.state, test.first_instruction());
  result.intricacy = intricacy_of(test, result);
}

CaseResult judged(const TestCase& test, const CaseOutcome& outcome, Aspects ignored) {
  const CaseDifference difference(test, outcome, ignored);
  CaseResult result{test.name, test.correction, difference.compared(), difference.unchecked(),
                    difference.differing()};
  if (result.failed()) {
    result.failure = difference.describe().report(test.first_instruction(), test.setup.state.pc);
    result.findings = diagnose(difference);
    describe_failed_case(test, result);
  }
  return result;
}

CaseResult unanswered(const TestCase& test, const std::string& cause) {
  constexpr Aspects answer{Aspect::Answer};
  CaseResult result{.name = test.name,
                    .correction = test.correction,
                    .differing = answer,
                    .findings = {{.symptom = answer, .differing = answer, .detail = cause}}};
  describe_failed_case(test, result);
  result.failure = fmt::format("  {}\n  {}\n", result.instruction, cause);
  return result;
}

} // namespace

void SignsOfLife::note_trouble(const TestCase& test, const CoreTrouble& trouble) {
  strikes_ += strikes_for(trouble);
  if (strikes_ > 2 * most_strikes_in_a_row && !answered_) {
    throw InputError(fmt::format("the core has not answered a single case; given {}, it {}",
                                 test.name, trouble.what()));
  }
}

std::vector<CaseResult> run_cases(std::span<const TestCase> cases, TestedCore& core,
                                  Aspects ignored, SignsOfLife& signs) {
  std::vector<CaseResult> results;
  results.reserve(cases.size());
  unsigned strikes = 0;
  for (; !cases.empty(); cases = cases.subspan(1)) {
    const TestCase& test = cases.front();
    if (strikes > 0 && family_of(test) != results.back().family) {
      strikes = 0;
    }
    if (strikes >= most_strikes_in_a_row) {
      results.push_back(unanswered(test, "not run, as the core answered none of the last few"));
      results.back().intricacy = std::numeric_limits<unsigned>::max();
      continue;
    }
    try {
      results.push_back(judged(test, core.run(cases), ignored));
      signs.note_answer();
      strikes = 0;
    } catch (const CoreTrouble& trouble) {
      signs.note_trouble(test, trouble);
      strikes += strikes_for(trouble);
      results.push_back(unanswered(test, fmt::format("the core {}", trouble.what())));
    }
  }
  return results;
}

} // namespace waka::suites
