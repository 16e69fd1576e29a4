// The debugger answers soon, and says what it understood.
#include "debug/console_rig.hpp"
#include "host/files.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

TEST_CASE("every long command can be broken") {
  const std::string command =
      GENERATE("back 1000000000", "profile 10000", "trace 100000", "reverse write 4C70", "who 4C70",
               "reverse", "xref leaf", "coverage", "plot 4C00");
  CAPTURE(command);
  test::ConsoleRig rig;
  rig("frame 300");
  const board::State before = rig.state();
  rig.console.execute(command);
  rig.debugger.advance();
  REQUIRE(rig.debugger.running());
  CHECK_THAT(rig("pause"), test::contains("Paused"));
  CHECK(rig.state() == before);
}

TEST_CASE("a jump far into a replay can be broken, and taken up again") {
  test::ConsoleRig rig;
  rig("frame 1000");
  const board::State end = rig.state();
  rig.session.load_replay(rig.session.save_replay(), "own");
  rig.console.execute("goto 1001");
  REQUIRE(rig.debugger.running());
  rig("pause");
  CHECK(rig.state().frame() < 500);
  rig("goto 1001");
  CHECK(rig.state() == end);
}

TEST_CASE("a long second run can be broken, and asked for again") {
  test::ConsoleRig rig;
  rig("frame 1200; goto 5; poke 4C70 1");
  rig.console.execute("whatif");
  REQUIRE(rig.debugger.running());
  rig("pause");
  CHECK_THAT(rig("whatif"), test::contains("diverge in frame 5: $4C70"));
  CHECK(board::frame_at(rig.timeline.latest()) == 1201);
}

TEST_CASE("a long way back is as many steps as it was forwards") {
  test::ConsoleRig rig;
  rig("step 777");
  const board::State start = rig.state();
  rig("step 120000; back 120000");
  CHECK(rig.state() == start);
}

TEST_CASE("a command that looks at the past lets a run go on") {
  test::ConsoleRig rig;
  rig("frame 200");
  rig.console.execute("continue");
  rig.console.execute("profile 200");
  while (rig.debugger.searching()) {
    rig.debugger.advance();
  }
  CHECK(rig.debugger.running_freely());
  CHECK_THAT(rig("pause"), test::contains("leaf"));
}

/// The hits in the whole history, and how many single steps finding them took.
std::pair<std::vector<Tick>, u64> search_history(test::ConsoleRig& rig, std::string_view where) {
  const auto rules = std::make_shared<const RuleSet>(
      std::vector{parse_rule(where, rig.debugger.workspace().vocabulary())},
      rig.timeline.machine().roms());
  board::Tripwire tripwire;
  rules->arm(tripwire);
  const history::Rerun start = rig.timeline.revisit(0);
  Watcher watcher({rules}, nullptr, start.state());
  std::vector<Tick> hits;
  watcher.search(start, rig.timeline.now(), tripwire,
                 [&](const Hit& hit) { hits.push_back(hit.time); });
  return {hits, watcher.steps_taken()};
}

TEST_CASE("a search of the past takes single steps only near an access") {
  test::ConsoleRig rig;
  rig("frame 50");
  for (const char* where :
       {"write 4C70", "read 4C70", "read 1234", "change 4FBF..4FC0 if 0", "out 8"}) {
    CAPTURE(where);
    CHECK(search_history(rig, where).second < 50 * 4);
  }
  CHECK(search_history(rig, "write frame_count if 0").second < 50 * 10);
}

TEST_CASE("a search of the past finds just what stepping through it does") {
  const std::string where =
      GENERATE("write 4C00..4C01", "change 4FBA..4FBF", "access 4FBE", "read 4100..4103",
               "read 0301", "read 5000", "write 50C0", "write 0..$3FFF", "port", "interrupt");
  const int kind = GENERATE(0, 1, 2);
  CAPTURE(where, kind);
  // The last polls in a loop that the machine skips.
  const test::Code polling = test::Code().add(0x32, 0x50C0).add(0x3A, 0x5000).add({0x18, 0xF8});
  const std::array programs{test::scribbler::chips(), test::random_chips(7),
                            test::chips_with(polling)};
  test::ConsoleRig rig(programs.at(kind));
  rig("frame 3");
  Watcher stepping({std::make_shared<const RuleSet>(
                       std::vector{parse_rule(where, rig.debugger.workspace().vocabulary())},
                       rig.timeline.machine().roms())},
                   nullptr, {});
  std::vector<Tick> hits;
  for (history::Rerun rerun = rig.timeline.revisit(0); rerun.now() < rig.timeline.now();) {
    const board::Step step = rerun.step();
    if (stepping.stops_here(rerun.machine(), &step)) {
      hits.push_back(step.end);
    }
  }
  CHECK(search_history(rig, where).first == hits);
}

TEST_CASE("labels and breakpoints cost work in proportion to their number") {
  constexpr unsigned count = 1000;
  test::ConsoleRig rig;
  for (unsigned i = 0; i < count; ++i) {
    rig(fmt::format("label place{0} ${1:04X}; break place{0}", i, 0x1000 + i));
  }
  rig("label place7 leaf; continue");
  CHECK(rig.pc() == test::scribbler::leaf);
  const auto armed = rig.debugger.workspace().armed_breakpoints();
  rig("continue; step");
  CHECK(rig.debugger.workspace().armed_breakpoints() == armed);
  std::vector<RuleSet::Candidate> asked;
  rig("continue");
  armed->find(rig.state(), nullptr, asked);
  CHECK(asked.size() == 1);
  for (unsigned i = 0; i < count; ++i) {
    rig(fmt::format("unlabel place{}; delete {}", i, i + 1));
  }
  CHECK(rig.debugger.workspace().work_done() < 5 * count);
}

TEST_CASE("a pipe's workspace is saved less often as it grows, and whole at the end") {
  const test::TemporaryFolder folder;
  test::ConsoleRig rig;
  std::set<std::uintmax_t> sizes;
  {
    host::DebuggerFiles files(rig.console, {}, folder.path());
    for (unsigned i = 0; i < 1000; ++i) {
      rig(fmt::format("label place{} $1000", i));
      files.sync_in_passing();
      sizes.insert(file_size(folder / "test.txt"));
    }
  }
  CHECK(sizes.size() < 100);
  CHECK(base::words(host::read_text_file(folder / "test.txt"), "\n").size() == 1001);
}

TEST_CASE("an address that was read as decimal is shown in hexadecimal") {
  const auto [command, answer] = GENERATE(table<std::string, std::string>({
      {"b 38", "Breakpoint 1: 38 ($0026)\n"},
      {"b 0038", "Breakpoint 1: 0038\n"},
      {"b work+10", "Breakpoint 1: work+10 ($020A)\n"},
      {"b read 10..20", "Breakpoint 1: read 10..20 ($000A..$0014)\n"},
      {"b out 10", "Breakpoint 1: out 10 ($0A)\n"},
      {"b leaf if [38] == 10", "Breakpoint 1: leaf if [38] == 10 (38 is $0026)\n"},
      {"watch [56]", "  1  [56] = $F5  245  (56 is $0038)\n"},
      {"label mine 100", "In hexadecimal, 100 is $0064\n"},
      {"label mine 1000", ""},
      {"set hl 100", "In hexadecimal, 100 is $0064\n"},
      {"until 56", "In hexadecimal, 56 is $0038\n"},
      {"reverse read 38", "In hexadecimal, 38 is $0026\n"},
  }));
  const std::string said = test::ConsoleRig()(command);
  CHECK(said.substr(0, said.find('\n') + 1) == answer);
}

TEST_CASE("a routine with no label is named by its address") {
  test::ConsoleRig rig(test::scribbler::chips());
  rig("label earlier $02F0; frame 2; until $0303");
  CHECK_THAT(rig("profile"), test::contains("  $0300\n") && !test::contains("earlier"));
  CHECK_THAT(rig("stack"), test::contains("in $0300, called"));
}

TEST_CASE("PC and labels begin a row, whatever comes before them") {
  test::ConsoleRig rig(test::random_chips(11));
  rig("set pc $0123; label one $0131; label two $0132; label three $0140");
  const Listing listing = rig.debugger.inspector().listing();
  for (u16 start = 0x100; start < 0x123; ++start) {
    std::set<u16> down;
    std::set<u16> up;
    for (u16 address = start; address < 0x150; address = listing.row_at(address).following) {
      down.insert(address);
    }
    for (u16 address = start + 0x50; address > 0x110; address = listing.row_before(address)) {
      up.insert(address);
    }
    for (const u16 address : std::to_array<u16>({0x123, 0x131, 0x132, 0x140})) {
      REQUIRE((down.contains(address) && up.contains(address)));
    }
  }
}

TEST_CASE("a stop that is already due does not take the place of a move") {
  const std::string command = GENERATE("step", "next", "frame", "line 3");
  CAPTURE(command);
  test::ConsoleRig rig;
  rig.session.end_after(0);
  rig.console.execute(command);
  const session::Stop stop = rig.debugger.advance();
  CHECK(rig.state().now() > 0);
  CHECK_FALSE(rig.debugger.running());
  CHECK(stop == session::Stop::End);
}

} // namespace
} // namespace waka::debug
