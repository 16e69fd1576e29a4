// `waka z80 cpm --core`.
#include "base/bytes.hpp"
#include "suites/made_up_vectors.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace waka::test {
namespace {

/// Counts down for 106,000 T, runs `middle`, and then prints "sum OK".
Finished run_cpm_on_core(const Arguments& variables, const Code& middle, Arguments options) {
  Code code{0x11, 0x00, 0x10, 0x1B, 0x7A, 0xB3, 0x20, 0xFB}; // ld de,1000; dec de until it is 0
  code.add(middle).add({0x0E, 9}).add(0x11, 0x180).add(0xCD, 5).add({0xC7}).pad_to(0x80);
  const TemporaryFolder folder;
  const auto file = folder.write("a.com", std::string(base::text_of(code.bytes())) + "sum OK$");
  options.insert(options.begin(), {"cpm", file.string()});
  return run_faulty_core(variables, options);
}

const Code carrying_inc{0x06, 0x0F, 0x04}; // ld b,0F; inc b

} // namespace

TEST_CASE("a program runs on another core, alone or in lockstep, in the same T-states") {
  const Arguments options = GENERATE(Arguments{}, Arguments{"--lockstep"});
  const Finished waka = run_cpm_on_core({}, carrying_inc, options);
  CHECK(waka.status == 0);
  CHECK(waka.out.starts_with("sum OK\n106595 T-states in "));
  CHECK(waka.out.ends_with(options.empty() ? " MHz)\n1 passed, 0 failed\n"
                                           : "agreed in every instruction\n1 passed, 0 failed\n"));
}

TEST_CASE("lockstep stops at the first instruction that differs, with the few before it") {
  const Finished waka = run_cpm_on_core({"FAULT=no-half-carry"}, carrying_inc, {"--lockstep"});
  CHECK(waka.status == 1);
  CHECK(waka.out.starts_with("The cores first differ at T-state 106508, in 010A  04  inc b: F: got "
                             "00 --------, expected 10 ---H----\n"));
  CHECK_THAT(waka.out, contains("0106  20 FB  jr nz,$0103") && contains("0108  06 0F  ld b,$0F") &&
                           !contains("sum OK"));
}

TEST_CASE("lockstep compares time and memory, as far as the core claims") {
  const Code otdr{0x06, 0x02, 0xED, 0xBB};
  CHECK_THAT(run_cpm_on_core({"FAULT=short-repeat"}, otdr, {"--lockstep"}).out,
             contains("otdr: T-states: got 16, expected 21\nA pass that repeats"));
  CHECK_THAT(run_cpm_on_core({"FAULT=short-repeat", "CLAIMS=0"}, otdr, {"--lockstep"}).out,
             contains("agreed in every instruction; not checked: WZ, Q, "));
  CHECK_THAT(run_cpm_on_core({"FAULT=stray-write", "CLAIMS=0"}, carrying_inc, {"--lockstep"}).out,
             contains("inc b: (ABCD): got 12, expected 00"));
  CHECK_THAT(run_cpm_on_core({"FAULT=late-read"}, carrying_inc, {"--lockstep"}).out,
             contains("inc b: T 4: got read ABCD 00, expected nothing"));
  CHECK_THAT(run_cpm_on_core({"CLAIMS=0"}, otdr, {}).out, contains("does not count T-states"));
}

TEST_CASE("what lockstep ignores does not come back through the stack") {
  const Code compare_and_push{0x06, 0x01, 0xB8, 0xF5, 0xE1}; // ld b,1; cp b; push af; pop hl
  const Arguments fault{"FAULT=xy-from-result"};
  CHECK(run_cpm_on_core(fault, compare_and_push, {"--lockstep"}).status == 1);
  CHECK(run_cpm_on_core(fault, compare_and_push, {"--lockstep", "--ignore", "xy"}).status == 0);
}

TEST_CASE("a crash under a program is traced to its instruction") {
  const Arguments options = GENERATE(Arguments{}, Arguments{"--lockstep"});
  const Finished waka = run_cpm_on_core({"FAULT=exit"}, carrying_inc, options);
  CHECK(waka.status == 1);
  CHECK(waka.out.starts_with("The core exited with status 0 in the last of these instructions:\n"));
  CHECK(
      waka.out.substr(waka.out.rfind('\n', waka.out.size() - 2)).starts_with("\n  010A  04  inc"));
}

TEST_CASE("a limit on time holds on another core") {
  CHECK_THAT(run_cpm_on_core({}, {}, {"--max-t-states", "5000"}).err, contains("still running"));
}

} // namespace waka::test
