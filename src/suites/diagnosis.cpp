#include "suites/diagnosis.hpp"

#include "base/text.hpp"
#include "suites/known_omissions.hpp"

#include <algorithm>

namespace waka::suites {
namespace {

/// A kind of difference, and the later kinds that it accounts for.
struct Symptom {
  Aspects aspects;
  Aspects explains;
};

constexpr Aspects all_but_length = every_aspect - Aspects{Aspect::TStates};
constexpr Aspects timing = Aspects::between(Aspect::AccessTimes, Aspect::Pins);

constexpr auto symptoms = std::to_array<Symptom>({
    {plain_registers, all_but_length},
    {{Aspect::Ram}, all_but_length},
    {{Aspect::Ports}, all_but_length},
    {{Aspect::Flags}, {Aspect::Xy, Aspect::Q}},
    {{Aspect::Xy}, {Aspect::Q}},
    {{Aspect::TStates}, timing},
    {{Aspect::R}, {Aspect::Pins}},
    {{Aspect::Wz}, {}},
    {{Aspect::Q}, {}},
    {latches, {}},
    {{Aspect::PortHighByte}, trace_aspects},
    {{Aspect::AccessOrder}, timing},
    {{Aspect::AccessTimes}, timing},
    {{Aspect::Pins}, {}},
});

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}

} // namespace

std::vector<Finding> diagnose(const CaseDifference& difference) {
  const TestCase& test = difference.test();
  std::vector<Finding> findings;
  Aspects unexplained = difference.differing();
  for (const Symptom& symptom : symptoms) {
    if (!unexplained.meets(symptom.aspects)) {
      continue;
    }
    Finding finding{.symptom = symptom.aspects,
                    .differing = unexplained & symptom.aspects,
                    .rule = known_omission(difference, symptom.aspects),
                    .detail = difference.describe(symptom.aspects).brief()};
    if (symptom.aspects.has(Aspect::Flags)) {
      finding.wrong_flags = test.expected.state.f ^ difference.actual().state.f;
    }
    findings.push_back(std::move(finding));
    // A core that has gone another way, or has run on from a fault, differs in everything.
    if (unexplained.has(Aspect::Pc) || test.suite == SuiteKind::Interrupts) {
      break;
    }
    unexplained -= symptom.explains;
  }
  return findings;
}

std::string family_of(const TestCase& test) {
  if (!test.topic.empty()) {
    return std::string(test.topic);
  }
  std::string text = z80::disassemble(test.first_instruction(), test.setup.state.pc).text;
  const std::vector<std::string_view> words = base::words(text, " ,");
  const auto names = [&words](std::initializer_list<std::string_view> operands) {
    return std::ranges::any_of(words, [&](auto word) { return is_one_of(word, operands); });
  };
  if (words[0] == "ld" && names({"i", "r"})) {
    return text;
  }
  if (words[0] == "ex" && names({"(sp)"})) {
    return "ex (sp)";
  }
  const bool wide = is_one_of(words[0], {"ld", "inc", "dec", "add", "adc", "sbc"}) &&
                    names({"bc", "de", "hl", "sp", "ix", "iy"});
  return std::string(words[0]) + (wide ? " (16-bit)" : "");
}

} // namespace waka::suites
