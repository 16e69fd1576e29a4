#include "suites/single_step.hpp"

#include "base/text.hpp"
#include "suites/json_error.hpp"
#include "suites/json_value.hpp"

#include <algorithm>

namespace waka::suites {
namespace {

void read_state(const JsonValue& json, CaseState& state, std::vector<MemoryByte>& ram) {
  for (const StateField& field : single_step_fields()) {
    field.set(state, json[field.key].number(field.most));
  }
  json["ram"].read_rows(ram, read_ram_byte);
}

void read_case(const JsonValue& json, TestCase& test) {
  CaseOutcome& expected = test.expected;
  test.name = base::printable(json["name"].text());
  read_state(json["initial"], test.setup.state, test.setup.ram);
  read_state(json["final"], expected.state, expected.ram);
  json["cycles"].read_rows(expected.pins, read_pins);
  if (json.has("ports")) {
    json["ports"].read_rows(expected.ports, read_port_access);
  }
  test.setup.ports = expected.ports;
  expected.t_states = expected.pins.size();
  expected.known = every_aspect - Aspects{Aspect::Halted, Aspect::Answer};
}

} // namespace

std::vector<TestCase> read_single_step_cases(const VectorText& json) {
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  const simdjson::padded_string padded(json.text);
  if (const simdjson::error_code error = parser.parse(padded).get(root);
      error != simdjson::SUCCESS) {
    throw InputError(
        fmt::format("{}: {}; get a fresh copy of the file", json.source,
                    find_json_error(json.text).value_or(simdjson::error_message(error))));
  }
  simdjson::dom::array elements;
  if (root.get(elements) != simdjson::SUCCESS) {
    throw InputError(
        fmt::format("{}: not a SingleStepTests file, which holds an array of cases", json.source));
  }
  std::vector<TestCase> cases;
  for (const simdjson::dom::element element : elements) {
    TestCase& test = cases.emplace_back();
    try {
      read_case(JsonValue(element), test);
    } catch (const InputError& error) {
      const std::string name = test.name.empty() ? "" : fmt::format(" ({})", test.name);
      throw InputError(
          fmt::format("{}: case {}{}: {}", json.source, cases.size(), name, error.what()));
    }
  }
  return cases;
}

bool widen_one_bit_q(std::span<TestCase> cases) {
  const auto any_state = [cases](bool (*holds)(const CaseState&)) {
    return std::ranges::any_of(cases, [holds](const TestCase& test) {
      return holds(test.setup.state) || holds(test.expected.state);
    });
  };
  // In today's edition, Q is 0 or F.
  if (any_state([](const CaseState& state) { return state.q > 1; }) ||
      !any_state([](const CaseState& state) { return state.q == 1 && state.f != 1; })) {
    return false;
  }
  for (TestCase& test : cases) {
    for (CaseState* state : {&test.setup.state, &test.expected.state}) {
      state->q = state->q == 1 ? state->f : u8{0};
    }
  }
  return true;
}

} // namespace waka::suites
