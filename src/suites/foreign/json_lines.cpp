#include "suites/foreign/json_lines.hpp"

#include "suites/json_value.hpp"

#include <nlohmann/json.hpp>

namespace waka::suites {
namespace {

nlohmann::ordered_json plan_as_json(const StepPlan& plan) {
  nlohmann::ordered_json run{{"steps", plan.steps}};
  if (plan.until) {
    run["until"] = *plan.until;
  }
  if (plan.int_from) {
    run["int_from"] = *plan.int_from;
    run["vector"] = plan.vector;
  }
  if (plan.nmi_at) {
    run["nmi_at"] = *plan.nmi_at;
  }
  return run;
}

void read_final_state(const JsonValue& json, CaseOutcome& outcome) {
  if (!json.is_object()) {
    json.reject("an object");
  }
  for (const StateField& field : state_fields()) {
    if (json.has(field.key)) {
      field.set(outcome.state, json[field.key].number(field.most));
      outcome.known |= field.aspects;
    }
  }
  if (json.has("ram")) {
    json["ram"].read_rows(outcome.ram, read_ram_byte);
    outcome.known |= {Aspect::Ram};
  }
}

void read_bus_record(const JsonValue& json, CaseOutcome& outcome) {
  if (json.has("cycles")) {
    json["cycles"].read_rows(outcome.pins, read_pins);
    outcome.t_states = outcome.pins.size();
    outcome.cycles = cycles_of(outcome.pins);
    outcome.known |= bus_aspects;
  }
  if (json.has("ports")) {
    json["ports"].read_rows(outcome.ports, read_port_access);
    outcome.known |= port_aspects;
  } else {
    outcome.ports = ports_of(outcome.cycles);
  }
  if (json.has("t_states")) {
    outcome.t_states = json["t_states"].number(std::numeric_limits<unsigned>::max());
    outcome.known |= {Aspect::TStates};
  }
}

} // namespace

std::string request_line(const TestCase& test) {
  using nlohmann::ordered_json;
  const CaseSetup& setup = test.setup;
  ordered_json initial;
  for (const StateField& field : single_step_fields()) {
    initial[field.key] = field.get(setup.state);
  }
  ordered_json& ram = initial["ram"] = ordered_json::array();
  for (const MemoryByte& byte : setup.ram) {
    ram.push_back({byte.address, byte.value});
  }
  ordered_json request;
  request["name"] = test.name;
  request["initial"] = std::move(initial);
  for (const PortAccess& access : setup.ports) {
    request["ports"].push_back({access.port, access.data, access.is_write ? "w" : "r"});
  }
  if (!setup.plan.is_one_instruction()) {
    request["run"] = plan_as_json(setup.plan);
  }
  return request.dump();
}

CaseOutcome read_answer_line(std::string_view line, const TestCase& test) {
  thread_local simdjson::dom::parser parser;
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const simdjson::padded_string padded(
      line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  simdjson::dom::element root;
  if (parser.parse(padded).get(root) != simdjson::SUCCESS) {
    throw InputError("it is not JSON; print anything else on standard error");
  }
  const JsonValue json(root);
  if (json.has("name") && json["name"].text() != test.name) {
    throw InputError("it names another case");
  }
  CaseOutcome outcome;
  read_final_state(json["final"], outcome);
  read_bus_record(json, outcome);
  // An adapter that knows nothing of `run` has taken one plain step, which proves nothing.
  return test.setup.plan.is_one_instruction() || json.has("steps") ? outcome : CaseOutcome{};
}

} // namespace waka::suites
