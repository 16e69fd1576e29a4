// The lines of JSON, and what is checked of an answer.
#include "suites/difference.hpp"
#include "suites/foreign/json_lines.hpp"
#include "suites/fuse.hpp"
#include "suites/made_up_vectors.hpp"
#include "suites/samples.hpp"
#include "suites/single_step.hpp"
#include "support/catch.hpp"

namespace waka::test {
namespace {

using suites::Aspect;
using suites::Aspects;

suites::TestCase sample_case() {
  return suites::read_single_step_cases({"a.json", single_step_sample}).at(0);
}

/// The sample case itself is a whole and right answer.
nlohmann::json sample_answer() {
  return nlohmann::json::parse(single_step_sample)[0];
}

std::vector<std::string> wrong_in(const nlohmann::json& answer, Aspects ignored = {}) {
  const suites::TestCase test = sample_case();
  const suites::CaseOutcome outcome = suites::read_answer_line(answer.dump(), test);
  return suites::CaseDifference(test, outcome, ignored).differing().names();
}

} // namespace

TEST_CASE("a request is the case without final and cycles") {
  nlohmann::json expected = sample_answer();
  expected.erase("final");
  expected.erase("cycles");
  CHECK(nlohmann::json::parse(suites::request_line(sample_case())) == expected);
}

TEST_CASE("what an answer leaves out is not compared") {
  const suites::TestCase test = sample_case();
  const suites::CaseOutcome outcome =
      suites::read_answer_line("\xEF\xBB\xBF"
                               R"({"final":{"pc":258,"iff1":false,"wz":null},"t_states":16})"
                               "\r\n",
                               test);
  const suites::CaseDifference difference(test, outcome, {});
  CHECK(difference.compared() == Aspects{Aspect::Pc, Aspect::Iff1, Aspect::TStates});
  CHECK(difference.unchecked() == test.expected.known - difference.compared());
  CHECK(difference.differing().empty());
}

TEST_CASE("each part of an answer is compared") {
  const auto [place, value, wrong] = GENERATE(table<std::string, int, Arguments>({
      {"/final/b", 9, {"B"}},
      {"/final/f", 5, {"flags"}},
      {"/final/f", 12, {"XY"}},
      {"/final/ei", 1, {"ei"}},
      {"/final/ram/2/1", 65, {"memory"}},
      {"/ports/0/0", 16, {"port-high-byte"}},
      {"/ports/0/1", 65, {"ports", "port-high-byte"}},
      {"/t_states", 17, {"T-states"}},
      {"/cycles/14/0", 8193, {"access-order", "access-times", "pins"}},
      {"/cycles/3/0", 257, {"pins"}},
  }));
  nlohmann::json answer = sample_answer();
  CHECK(wrong_in(answer).empty());
  answer[nlohmann::json::json_pointer(place)] = value;
  CHECK(wrong_in(answer) == wrong);
}

TEST_CASE("an access that comes late is in order but not on time") {
  nlohmann::json answer = sample_answer();
  std::swap(answer["cycles"][14], answer["cycles"][15]);
  CHECK(wrong_in(answer) == Arguments{"access-times", "pins"});
  CHECK(wrong_in(answer, suites::parse_ignored(Arguments{"time"})).empty());
  CHECK(wrong_in(answer, suites::parse_ignored(Arguments{"bus"})).empty());
}

TEST_CASE("a byte that an answer does not list has not changed") {
  nlohmann::json answer = sample_answer();
  answer["final"]["ram"] = nlohmann::json::parse("[[8192,64]]");
  CHECK(wrong_in(answer).empty());
  answer["final"]["ram"] = nlohmann::json::array();
  CHECK(wrong_in(answer) == Arguments{"memory"});
}

TEST_CASE("a stray byte of memory is found, even beside cycles that are right") {
  nlohmann::json answer = sample_answer();
  answer["final"]["ram"].push_back({0xABCD, 0x12});
  CHECK(wrong_in(answer) == Arguments{"memory"});
}

TEST_CASE("a case of several steps counts only if the answer says that it took them") {
  const suites::TestCase test =
      suites::read_fuse_cases({"in", altered(fuse_input_sample, "     1", " 8")},
                              {"expected", fuse_expected_sample})
          .at(0);
  CHECK(nlohmann::json::parse(suites::request_line(test)).at("run").at("steps") == 2);
  CHECK(suites::read_answer_line(R"({"final":{"pc":1}})", test).known.empty());
  CHECK(suites::read_answer_line(R"({"final":{"pc":1},"steps":2})", test).known.has(Aspect::Pc));
}

TEST_CASE("a core that reports nothing passes nothing") {
  const VectorFolder folder;
  const Reported waka = run_reported(
      {folder.vectors(), "--core-command", R"(while read -r line; do echo '{"final":{}}'; done)"});
  CHECK(waka.status == 1);
  CHECK(waka.out.ends_with("\n0 passed, 0 failed, 144 not checked\n"));
}

TEST_CASE("interrupt cases that a core cannot run come with what it lacks") {
  const Finished unable = run_faulty_core({"CLAIMS=0"}, {"test", "--interrupts"});
  CHECK(unable.status == 1);
  CHECK_THAT(unable.out, contains("need WAKA_Z80_INTERRUPTS"));
  CHECK_THAT(run_faulty_core({}, {"test", "--interrupts"}).out, !contains("WAKA_Z80_INTERRUPTS"));
}

TEST_CASE("options that cannot work together are refused") {
  const auto [arguments, message] = GENERATE(table<Arguments, std::string>({
      {{"test"}, "path is required"},
      {{"test", "v", "--ignore", "xy,memptr"}, "not 'memptr'"},
      {{"test", "v", "--core", "a", "--core-command", "b"}, "give one core"},
      {{"test", "v", "--core-command", ""}, "an empty one"},
      {{"test", "v", "--core-command", "a", "--core-command", "b"}, "--core-command: "},
      {{"cpm", "a.com", "--expect", "a", "--expect", "b"}, "--expect: "},
      {{"test", "--interrupts"}, "--interrupts needs --core"},
      {{"test", "v", "--seed", "1"}, "--seed needs --sample"},
      {{"test", "v", "--update-known-failures"}, "needs --known-failures"},
      {{"test", "tests.in", "--junit", "tests.expected"}, "would be overwritten"},
      {{"test", "v.json", "--report", "./v.json"}, "would be overwritten"},
      {{"test", "v", "--junit", "k", "--known-failures", "k"}, "would be overwritten"},
      {{"cpm", "a.com", "--lockstep"}, "--lockstep needs --core"},
      {{"cpm", "a.com", "--expect", ""}, "must not be empty"},
  }));
  Arguments command = arguments;
  command.insert(command.begin(), "z80");
  const Finished waka = run_waka(command);
  CHECK(waka.status == 2);
  CHECK_THAT(waka.err, contains(message));
}

} // namespace waka::test
