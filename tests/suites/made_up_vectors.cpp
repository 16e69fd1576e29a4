#include "suites/made_up_vectors.hpp"

#include "host/files.hpp"
#include "suites/foreign/json_lines.hpp"
#include "suites/tested_core.hpp"
#include "support/environment.hpp"
#include "support/programs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::test {
namespace {

nlohmann::json as_published(suites::TestCase test, const suites::CaseOutcome& outcome) {
  test.setup.ports = outcome.ports;
  nlohmann::json json = nlohmann::json::parse(suites::request_line(test));
  test.setup.state = outcome.state;
  test.setup.ram = outcome.ram;
  json["final"] = nlohmann::json::parse(suites::request_line(test))["initial"];
  for (const suites::Pins& pins : outcome.pins) {
    json["cycles"].push_back({*pins.address,
                              pins.data ? nlohmann::json(*pins.data) : nlohmann::json(),
                              std::string(pins.strobes.begin(), pins.strobes.end())});
  }
  return json;
}

Finished run_z80_with(const Arguments& variables, const Arguments& command) {
  Arguments line{"env"};
  for (const Arguments& part : {variables, {build_path("waka").string(), "z80"}, command}) {
    line.insert(line.end(), part.begin(), part.end());
  }
  return run_program(line);
}

} // namespace

std::string made_up_vectors(const std::vector<u8>& code, unsigned count) {
  Random random(code.back());
  const auto core = suites::make_own_core();
  nlohmann::json cases;
  for (unsigned number = 0; number < count; ++number) {
    suites::TestCase test{fmt::format("{:02X} {:04}", fmt::join(code, " "), number)};
    suites::CaseState& state = test.setup.state;
    for (const suites::StateField& field : suites::single_step_fields()) {
      field.set(state, random.below(field.most + 1));
    }
    state.q = random.one_in(2) ? state.f : u8{0};
    if (random.one_in(2)) {
      state.bc |= 0x0F00U; // So that INC B often carries.
    }
    test.setup.ram = {{state.hl, random.byte()}};
    u16 address = state.pc;
    for (const u8 byte : code) {
      test.setup.ram.push_back({address++, byte});
    }
    test.setup.ports = {{0, random.byte(), false}};
    cases.push_back(as_published(test, core->run({&test, 1})));
  }
  return cases.dump();
}

VectorFolder::VectorFolder() {
  // nop, inc b, scf, halt, cp b, push bc, ei, inc ix, in a,(c), im 2, ldir and otdr.
  for (const std::vector<u8>& code : std::vector<std::vector<u8>>{{0x00},
                                                                  {0x04},
                                                                  {0x37},
                                                                  {0x76},
                                                                  {0xB8},
                                                                  {0xC5},
                                                                  {0xFB},
                                                                  {0xDD, 0x23},
                                                                  {0xED, 0x78},
                                                                  {0xED, 0x5E},
                                                                  {0xED, 0xB0},
                                                                  {0xED, 0xBB}}) {
    write(fmt::format("vectors/{:02x}.json", fmt::join(code, " ")),
          made_up_vectors(code, cases_each));
  }
}

Finished run_faulty_core(const Arguments& variables, const Arguments& command) {
  Arguments whole = command;
  whole.insert(whole.end(), {"--core", WAKA_CORE_WITH_FAULTS});
  return run_z80_with(variables, whole);
}

Reported run_reported(const Arguments& arguments, const Arguments& variables) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder / "report.json";
  Arguments command{"test", "--report", file.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Reported reported{run_z80_with(variables, command)};
  if (std::filesystem::exists(file)) {
    reported.report = nlohmann::json::parse(host::read_text_file(file));
  }
  return reported;
}

} // namespace waka::test
