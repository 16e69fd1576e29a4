// One fault at a time in a copy of our core, and what the report makes of it.
#include "host/files.hpp"
#include "suites/interrupt_cases.hpp"
#include "suites/made_up_vectors.hpp"
#include "suites/z80_core.h"
#include "support/catch.hpp"
#include "support/environment.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::test {
namespace {

Reported test_fault(const std::string& fault, Arguments arguments) {
  arguments.insert(arguments.end(), {"--core", WAKA_CORE_WITH_FAULTS});
  return run_reported(arguments, {"FAULT=" + fault});
}

} // namespace

TEST_CASE("a planted fault is the top group, with its rule") {
  const VectorFolder folder;
  const auto [fault, heading, rule] = GENERATE(table<std::string, std::string, std::string>({
      {"no-half-carry", "  inc: flag H", ""},
      {"short-repeat", "  otdr: T-states", "A pass that repeats takes 21 T"},
      {"im-2-sets-1", "  im: IM", ""},
      {"mode-2-as-1", "  IM 2: PC", "Mode 2 pushes PC"},
      {"ei-at-once", "  EI delay: A", "INT is not accepted straight after any EI"},
      {"xy-from-result", "  cp: XY", "CP takes X and Y from its operand"},
      {"no-q", "  scf: XY", "SCF and CCF take X and Y from A OR (F XOR Q)"},
      {"finished-flags", "  ldir: XY", "A block repeat that is not finished takes X and Y"},
      {"r-top-bit", " more families: R", "R counts in its low seven bits"},
      {"stray-write", "  inc: access-order", ""},
      {"late-write", "  inc: memory", ""},
      {"late-read", "  inc: access-order", ""},
  }));
  const Reported waka = test_fault(fault, {folder.vectors(), "--interrupts"});
  INFO(fault << '\n' << waka.out << waka.err);
  CHECK(waka.status == 1);
  const std::size_t top = waka.out.find('\n') + 1;
  CHECK(waka.out.substr(top, waka.out.find('\n', top) - top).ends_with(heading));
  const std::string given = waka.report.at("groups").at(0).at("rule");
  CHECK((rule.empty() ? given.empty() : given.starts_with(rule)));
  CHECK_THAT(waka.out, contains(rule));
}

TEST_CASE("a group gives its count and an example, and the table says how far the core gets") {
  const VectorFolder folder;
  const Reported waka = test_fault("short-repeat", {folder.vectors()});
  CHECK_THAT(waka.out, contains("     12  otdr: T-states\n         ED BB 00") &&
                           contains(": T-states: got 16, expected 21\n") &&
                           contains("  ED BB  otdr  with AF="));
  CHECK(waka.out.ends_with("  documented flags   144 passed\n"
                           "  all flags          144 passed\n"
                           "  WZ and Q           144 passed\n"
                           "  total T-states     132 passed, 12 failed\n"
                           "  order of accesses  144 passed\n"
                           "  every T-state      132 passed, 12 failed\n"
                           "Not checked, as the core does not report them: ei, p\n"
                           "132 passed, 12 failed\n"));
  CHECK(waka.report.at("groups").size() == 1);
  CHECK(waka.report.at("failures").size() == 12);
  CHECK(waka.report.at("levels").at(3).at("failed") == 12);
}

TEST_CASE("JUnit and --verbose carry every failure of another core") {
  const VectorFolder folder;
  const std::string file = (folder / "out.xml").string();
  const Reported waka =
      test_fault("short-repeat", {folder.vectors(), "--junit", file, "--verbose"});
  CHECK_THAT(waka.out, contains("FAIL ED BB 0000 in ") && contains("FAIL ED BB 0011 in "));
  CHECK_THAT(host::read_text_file(file), contains(R"(<testsuites tests="144" failures="12")") &&
                                             contains("T-states  21                   16") &&
                                             contains("A pass that repeats") &&
                                             contains("does not report them: ei, p"));
}

TEST_CASE("the ignore option relaxes what it names and nothing else, and says so") {
  const VectorFolder folder;
  const auto [fault, enough, others] = GENERATE(table<std::string, std::string, std::string>({
      {"no-q", "XY", "wz,q,r,bus,time"},
      {"r-top-bit", "r", "xy,wz,q,bus,time"},
      {"short-repeat", "time", "xy,wz,q,r,bus"},
  }));
  const Reported relaxed = test_fault(fault, {folder.vectors(), "--ignore", enough});
  CHECK(relaxed.status == 0);
  CHECK_THAT(relaxed.out, contains("Not checked, by --ignore: "));
  CHECK(test_fault(fault, {folder.vectors(), "--ignore", others}).status == 1);
}

TEST_CASE("what a library does not claim is not checked") {
  const VectorFolder folder;
  const auto with_claims = [&](const std::string& fault, unsigned claims) {
    return run_faulty_core({"FAULT=" + fault, fmt::format("CLAIMS={}", claims)},
                           {"test", folder.vectors(), "--interrupts"});
  };
  const Finished modest = with_claims("short-repeat", WAKA_Z80_WZ);
  CHECK(modest.status == 0);
  CHECK_THAT(modest.out, contains("WZ and Q           144 checked only in part") &&
                             contains("total T-states     not checked\n") &&
                             contains("every T-state      not checked\n") &&
                             contains("does not report them: Q, ei, p, "));
  CHECK(modest.out.ends_with(
      fmt::format("144 passed, 0 failed, {} not checked\n", suites::interrupt_cases().size())));
  CHECK(with_claims("short-repeat", WAKA_Z80_T_STATES).status == 1);
  CHECK_THAT(with_claims("stray-write", 0).out, contains("(ABCD): got 12, expected 00"));
}

TEST_CASE("a seed decides the sample") {
  const VectorFolder folder;
  const auto failures = [&](const std::string& seed) {
    const Reported waka =
        test_fault("short-repeat", {folder.vectors(), "--sample", "3", "--seed", seed});
    CHECK(waka.out.ends_with("\n33 passed, 3 failed\n"));
    return waka.report.at("failures");
  };
  const nlohmann::json first = failures("1");
  CHECK(failures("1") == first);
  CHECK(failures("2") != first);
}

TEST_CASE("the report of a core that is wrong all over fits on a screen") {
  const auto suites = test_data("z80-suites/fuse");
  if (!suites) {
    SKIP("WAKA_TEST_DATA has no Fuse vectors; scripts/download-z80-suites gets them");
  }

  const std::string script = R"(import json, sys
for line in sys.stdin:
    case = json.loads(line)
    key = ['pc', 'f', 'r', 'wz'][len(case['initial']['ram']) % 4]
    print(json.dumps({'final': {key: 77}, 't_states': 4, 'steps': 1}), flush=True))";
  const TemporaryFolder folder;
  const Reported waka = run_reported(
      {suites->string(), "--core-command", "python3 " + folder.write("core.py", script).string()});
  CHECK(waka.report.at("failed") > 1000);
  CHECK(std::ranges::count(waka.out, '\n') <= 48);
}

} // namespace waka::test
