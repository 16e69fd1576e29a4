#include "suites/interrupt_cases.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

namespace waka::test {

TEST_CASE("interrupt cases have the lengths and return addresses of Zilog's manual") {
  const auto [name, t_states, pc, pushed] = GENERATE(table<std::string, Tick, unsigned, unsigned>({
      {"IM 0 / nop / INT in mode 0 with DF", 4 + 13, 0x0018, 0x1235},
      {"IM 1 / jp / INT in mode 1 with 00", 10 + 13, 0x0038, 0x4000},
      {"IM 2 / nop / INT in mode 2 with FF", 4 + 19, 0x5678, 0x1235},
      {"NMI / ei / NMI", 4 + 11, 0x0066, 0x1235},
      {"EI delay / ei, ei, inc a / INT in mode 1 with D7", 12 + 13, 0x0038, 0x1237},
      {"HALT / after 12 T / NMI", 4 + 12 + 11, 0x0066, 0x1235},
      {"prefixes / DD DD FD 23 / NMI", 18 + 11, 0x0066, 0x1238},
      {"block repeats / ldir / INT in mode 1 with D7", 42 + 13, 0x0038, 0x1234},
  }));
  const std::vector<suites::TestCase> cases = suites::interrupt_cases();
  const auto test = std::ranges::find(cases, name, &suites::TestCase::name);
  REQUIRE(test != cases.end());
  const suites::CaseOutcome& expected = test->expected;
  CHECK(expected.t_states == t_states);
  CHECK(expected.state.pc == pc);
  CHECK(suites::byte_at(expected.ram, 0x7FFF) == high_byte(pushed));
  CHECK(suites::byte_at(expected.ram, 0x7FFE) == low_byte(pushed));
}

// Cores differ in whether accepting an interrupt is a step, so no case may depend on the count.
TEST_CASE("each interrupt case has its own name, and ends at its address unless it is masked") {
  std::set<std::string> names;
  for (const suites::TestCase& test : suites::interrupt_cases()) {
    INFO(test.name);
    CHECK(names.insert(test.name).second);
    const bool masked = test.topic == "DI" || test.name.starts_with("HALT / disabled / INT");
    CHECK((test.expected.state.pc == test.setup.plan.until) != masked);
    CHECK(test.name.ends_with(suites::single_report_mark) == (test.topic == "RETN delay"));
  }
}

} // namespace waka::test
