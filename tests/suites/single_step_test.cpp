#include "suites/run_vectors.hpp"
#include "suites/samples.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

std::string single_step_failure(const std::string& json) {
  return suites::run_vector_file({{"a.json", json}}).cases.at(0).failure;
}

} // namespace

TEST_CASE("a right single-step case passes") {
  CHECK(single_step_failure(single_step_sample).empty());
}

TEST_CASE("each thing that is altered in a single-step case is reported") {
  const auto [from, to, report] = GENERATE(table<std::string, std::string, std::string>({
      {R"("f":4)", R"("f":12)", "F         0C ----XP--          04 -----P--"},
      {R"("wz":529)", R"("wz":530)", "WZ        0212                 0211"},
      {R"("q":4)", R"("q":0)", "Q         00                   04"},
      {R"("ei":0,"p":0)", R"("ei":1,"p":0)", "ei        1                    0"},
      {R"("ei":0,"p":0)", R"("ei":0,"p":1)", "p         1                    0"},
      {"[8192,64]", "[8192,65]", "(2000)    41                   40"},
      {R"([528,64,"r"])", R"([529,64,"r"])", "ports     in 0211 40           in 0210 40"},
      {R"([528,null,"r--i"])", R"([528,null,"r-m-"])",
       "T 11      0210 .. r-m-         0210 .. r--i"},
      {R"([257,162,"----"])", R"([258,162,"----"])", "T 6       0102 A2 ----         0101 A2 ----"},
      {R"(64,"-wm-")", R"(65,"-wm-")", "T 14      2000 41 -wm-         2000 40 -wm-"},
      {R"(,[8192,null,"----"]])", "]", "T 15      nothing              2000 .. ----"},
  }));
  CHECK_THAT(single_step_failure(altered(single_step_sample, from, to)), contains(report));
}

TEST_CASE("a failure shows the instruction, and both traces from the first difference") {
  CHECK(single_step_failure(altered(single_step_sample, "-wm-", "----")) ==
        "  0100  ED A2  ini\n"
        "            expected             actual\n"
        "  The bus first differs at T-state 14:\n"
        "  T 14      2000 40 ----         2000 40 -wm-\n"
        "  T 15      2000 .. ----         2000 .. ----\n");
}

TEST_CASE("a null address matches any") {
  CHECK(single_step_failure(altered(single_step_sample, "[257,null", "[null,null")).empty());
}

TEST_CASE("a malformed single-step file names the place") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {R"("wz":529)", R"("wz":5x9)", "line 6, column 7: not valid JSON"},
      {R"("wz":529,)", "", R"(case 1 (ED A2 0000): final must be an object with "wz")"},
      {R"("b":2)", R"("b":256)", "case 1 (ED A2 0000): initial.b must be a number from 0 to 255"},
      {R"("im":0)", R"("im":3)", "case 1 (ED A2 0000): initial.im must be a number from 0 to 2"},
      {"[257,162]", "[257]", "case 1 (ED A2 0000): initial.ram[1] must be an array of 2"},
      {"r--i", "r--x", "case 1 (ED A2 0000): cycles[11][2] must be"},
      {R"("r"]]}])", R"("r"]]},7])", R"(case 2: it must be an object with "name")"},
  }));
  CHECK_THROWS_WITH(single_step_failure(altered(single_step_sample, from, to)),
                    contains("a.json: " + message));
}

TEST_CASE("a single-step file that is cut short anywhere is refused") {
  for (std::size_t size = 0; size < single_step_sample.size(); ++size) {
    CHECK_THROWS_WITH(single_step_failure(single_step_sample.substr(0, size)),
                      contains("a.json: line ") && contains("ends too soon"));
  }
}

} // namespace waka::test
