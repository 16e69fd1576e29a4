#include "suites/run_vectors.hpp"
#include "suites/samples.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

suites::CaseResult fuse_result(const std::string& input, const std::string& expected) {
  return suites::run_vector_file({{"tests.in", input}, {{"tests.expected", expected}}}).cases.at(0);
}

} // namespace

TEST_CASE("a right Fuse case passes, with or without MEMPTR") {
  CHECK(fuse_result(fuse_input_sample, fuse_expected_sample).passed());
  CHECK(fuse_result(altered(fuse_input_sample, " 0000\n", "\n"),
                    altered(fuse_expected_sample, " 1257", ""))
            .passed());
}

TEST_CASE("each thing that is altered in a Fuse case is reported") {
  const auto [from, to, report] = GENERATE(table<std::string, std::string, std::string>({
      {"1200", "1201", "F         01 -------C          00 --------"},
      {"1257", "1258", "WZ        1258                 1257"},
      {"7 MW", "6 MW", "T 6       MW 3456 12           nothing"},
      {"7 MW", "7 PW", "T 7       PW 3456 12           MW 3456 12"},
      {"    4 MR 0000 02\n", "", "T 4       nothing              MR 0000 02"},
      {"0 0 7", "0 0 8", "T-states  8                    7"},
      {"0 0 7", "0 1 7", "halted    1                    0"},
      {"3456 12 -1", "", "(3456)    BE                   12"},
  }));
  CHECK_THAT(fuse_result(fuse_input_sample, altered(fuse_expected_sample, from, to)).failure,
             contains(report));
}

TEST_CASE("a read that Fuse lists a T-state late does not pass for a fetch") {
  const std::string input = altered(fuse_input_sample, "02 -1", "3e 12 -1"); // ld a,12
  const auto read_at = [&](const std::string& time) {
    return fuse_result(input,
                       "store\n0 MC 0000\n4 MR 0000 3e\n4 MC 0001\n" + time +
                           " MR 0001 12\n1200 3456 0 0 0 0 0 0 0 0 0 2 0\n00 01 0 0 0 0 7\n");
  };
  CHECK(read_at("7").passed());
  CHECK_FALSE(read_at("8").passed());
}

TEST_CASE("a correction replaces only the value that is known to be wrong") {
  const std::string input = altered(altered(fuse_input_sample, "store", "76"), "02 -1", "76 -1");
  const auto with_pc = [&](const std::string& pc) {
    return fuse_result(input, "76\n4 MR 0000 76\n1200 3456 0 0 0 0 0 0 0 0 0 " + pc +
                                  " 0\n00 01 0 0 0 1 4\n");
  };
  CHECK(with_pc("0000").passed());
  CHECK_THAT(with_pc("0000").correction, contains("PC is 0001, not 0000"));
  CHECK(with_pc("0001").passed());
  CHECK(with_pc("0001").correction.empty());
  CHECK_FALSE(with_pc("0002").passed());
}

TEST_CASE("a malformed tests.in names the line") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"3456", "34g6", "line 2: '34g6' should be a word"},
      {"1200 3456 ", "", "line 2: there should be 12 or 13"},
      {"     1", " 999999999", "line 3: '999999999' should be a number up to"},
      {"02 -1", "02", "line 4: a line of memory should end with -1"},
      {"-1\n-1", "-1", "line 4: the file ends where the closing -1 should follow"},
  }));
  CHECK_THROWS_WITH(fuse_result(altered(fuse_input_sample, from, to), fuse_expected_sample),
                    contains("tests.in: " + message));
}

TEST_CASE("Fuse files that do not belong together are refused") {
  const std::string& input = fuse_input_sample;
  const std::string& expected = fuse_expected_sample;
  CHECK_THROWS_WITH(fuse_result(input, altered(expected, "store", "load")),
                    contains("tests.expected: line 1: case store should come next"));
  CHECK_THROWS_WITH(fuse_result(input, altered(expected, " 1257", "")),
                    contains("tests.expected: line 6: only one of the two files has MEMPTR"));
  CHECK_THROWS_WITH(fuse_result(input + input, expected),
                    contains("tests.expected: line 8: the file ends"));
  CHECK_THROWS_WITH(fuse_result(input, expected + expected),
                    contains("tests.in: line 5: the file ends"));
}

} // namespace waka::test
