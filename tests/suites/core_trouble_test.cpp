// Cores that crash, hang, answer nonsense or do not load.
#include "host/files.hpp"
#include "suites/made_up_vectors.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

/// INC B, which sets the faults off, between two other instructions.
std::string write_three_cases(const TemporaryFolder& folder) {
  nlohmann::json cases;
  for (const u8 opcode : std::to_array<u8>({0x00, 0x04, 0x37})) {
    cases.push_back(nlohmann::json::parse(made_up_vectors({opcode}, 1))[0]);
  }
  return folder.write("three.json", cases.dump()).string();
}

/// A sound core, but for what it does with INC B.
std::string command_that(const std::string& misbehaviour) {
  return fmt::format(R"(while read -r line; do case $line in *'"04 0'*) {};; )"
                     R"(*) echo "$line" | '{}';; esac; done)",
                     misbehaviour, WAKA_CORE_COMMAND);
}

} // namespace

TEST_CASE("trouble in a library is laid at its case, and the run goes on") {
  const auto [fault, message] = GENERATE(table<std::string, std::string>({
      {"crash", "died of signal 6"},
      {"exit", "exited with status 0"},
      {"throw", "threw 'no inc yet'"},
      {"hang", "gave no answer within 1 s"},
      {"no-time", "says that a step took 0 T-states"},
  }));
  const TemporaryFolder folder;
  const Finished waka =
      run_faulty_core({"FAULT=" + fault}, {"test", write_three_cases(folder), "--timeout",
                                           fault == "hang" ? "1" : "60"});
  CHECK(waka.status == 1);
  CHECK_THAT(waka.out, contains("04 0000: the core " + message));
  CHECK(waka.out.ends_with("\n2 passed, 1 failed\n"));
}

TEST_CASE("trouble in a command is laid at its case, and the run goes on") {
  const auto [misbehaviour, message] = GENERATE(table<std::string, std::string>({
      {"kill -KILL $$", "died of signal 9"},
      {"exit 3", "exited with status 3"},
      {"sleep 60 & exit 3", "exited with status 3"},
      {"echo hello", "answered 'hello': it is not JSON"},
      {"echo 7", R"(answered '7': it must be an object with "final")"},
      {R"(echo '{"final":{"a":256}}')", "final.a must be a number from 0 to 255"},
      {R"(echo '{"name":"x","final":{}}')", "it names another case"},
      {R"(printf '{"final":{}}\nmore\n')", "wrote a second line, 'more'"},
      {"cat /dev/zero", "wrote 8 MB without ending its answer"},
      {"sleep 60", "gave no answer within 2 s"},
  }));
  const TemporaryFolder folder;
  const Reported waka =
      run_reported({write_three_cases(folder), "--core-command", command_that(misbehaviour),
                    "--timeout", misbehaviour == "sleep 60" ? "2" : "30"});
  CHECK(waka.out.ends_with("\n2 passed, 1 failed\n"));
  CHECK(waka.report.at("groups").at(0).at("example") == "04 0000");
  CHECK_THAT(waka.report.at("groups").at(0).at("detail").get<std::string>(), contains(message));
}

TEST_CASE("what a library prints does no harm") {
  const TemporaryFolder folder;
  const Finished waka = run_faulty_core({"FAULT=chatter"}, {"test", write_three_cases(folder)});
  CHECK(waka.status == 0);
  CHECK(waka.err == "debugging\n");
}

TEST_CASE("an instruction that always crashes is given up, and its cases still fail") {
  const TemporaryFolder folder;
  const Reported waka =
      run_reported({folder.write("04.json", made_up_vectors({0x04}, 40)).string(),
                    write_three_cases(folder), "--core-command", command_that("exit 3")});
  CHECK(waka.out.ends_with("\n2 passed, 41 failed\n"));
  CHECK_THAT(waka.report.at("failures").at(11).dump(), contains("exited with status 3"));
  CHECK_THAT(waka.report.at("failures").at(12).dump(), contains("not run"));
}

TEST_CASE("a core that never works ends the run with the cause") {
  const VectorFolder folder;
  const auto [option, value, message] = GENERATE(table<std::string, std::string, std::string>({
      {"--core-command", "exit 1", "has not answered a single case"},
      {"--core-command", "./no-such-core", "cannot run './no-such-core'"},
      {"--core", "no-such.so", "no-such.so: cannot be loaded as a shared library"},
      {"--core", __FILE__, "cannot be loaded as a shared library"},
  }));
  const Finished waka = run_waka({"z80", "test", folder.vectors(), option, value});
  CHECK(waka.status == 1);
  CHECK_THAT(waka.err, contains(message));
}

TEST_CASE("a library of a later version is refused") {
  CHECK_THAT(run_faulty_core({"VERSION=2"}, {"test", "--interrupts"}).err,
             contains("its core has version 2, and this waka knows version 1"));
}

TEST_CASE("nothing that a command starts outlives waka, even if waka is killed") {
  const TemporaryFolder folder;
  const std::string ending = GENERATE(as<std::string>(), "wait $!", "kill -KILL $!");
  // The sleep inherits the pipe as descriptor 3, so cat ends only when the sleep has.
  const std::string script = fmt::format(
      R"(cd "$1"; {{ "$2" z80 test "$3" --timeout {} --core-command 'sleep 60 & touch up; wait' 3>&1 &
         until [ -e up ]; do sleep 0.05; done; {}; }} | timeout 20 cat)",
      ending == "wait $!" ? 1 : 60, ending);
  const auto vectors = folder.write("00.json", made_up_vectors({0x00}, 1));
  CHECK(run_program({"sh", "-c", script, "sh", folder.path().string(), build_path("waka").string(),
                     vectors.string()})
            .status == 0);
}

} // namespace waka::test
