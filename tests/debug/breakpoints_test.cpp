#include "debug/console_rig.hpp"
#include "game/state/reading.hpp"
#include "support/catch.hpp"

namespace waka::debug {
namespace {

using test::contains;

test::ConsoleRig glimmer_rig() {
  return test::ConsoleRig(session::Program{romset::bundled_game()});
}

TEST_CASE("a breakpoint stops when it is enabled and its condition holds") {
  test::ConsoleRig rig;
  CHECK_THAT(rig("break leaf if b == 7 && [frame_count] > 2; continue"),
             contains("Breakpoint 1\n"));
  CHECK(rig.value("pc == leaf && b == 7 && [frame_count] == 3") == 1);
  rig("continue");
  CHECK(rig.value("[frame_count]") == 4);
  rig("disable 1; frame 3");
  CHECK(rig.value("frame") == 8);
  rig("enable 1; frame 3");
  CHECK(rig.pc() == test::scribbler::leaf);
  CHECK_THAT(rig("delete 1; breakpoints"), contains("no breakpoints"));
}

TEST_CASE("breakpoints and watchpoints see through mirrors") {
  const auto [where, pc] = GENERATE(table<std::string, u16>({
      {"8300", 0x300},
      {"write 4C01", 0x30A},
      {"write $6C01", 0x30A},
      {"access 4C01..4C0F", 0x30A},
      {"read $503F", 0x303},
      {"write $D051", 0x30D},
      {"read frame_count", 0x49},
      {"out 7", 0x209},
      {"port", 0x209},
      {"interrupt", 0x38},
      {"write 4FBE", 0x38},
  }));
  CAPTURE(where);
  test::ConsoleRig rig;
  rig("break " + where + "; frame 3");
  CHECK(rig.pc() == pc);
}

TEST_CASE("no interrupt is missed, wherever a HALT's fetches fall about the frame's edge") {
  test::ConsoleRig rig;
  rig.timeline.set_bus_waits(GENERATE(true, false));
  for (Value count = 0; count < 40; ++count) {
    rig("interrupt");
    REQUIRE(rig.value("[frame_count]") == count);
  }
}

TEST_CASE("a watchpoint is silent for other accesses") {
  const std::string where =
      GENERATE("read last_tile", "in", "out 8", "write 4C02", "change 4FBF if frame > 2");
  test::ConsoleRig rig;
  CHECK_THAT(rig("break " + where + "; frame 4"), !contains("Breakpoint 1: $"));
  CHECK(rig.state().frames_done() == 4);
}

TEST_CASE("a watchpoint's condition sees the access") {
  test::ConsoleRig rig;
  CHECK_THAT(rig("break write frame_count if value == 5 && old == 4 && address == $4C00; continue"),
             contains("$004A handler+18 writes $05 to $4C00 frame_count, over $04"));
}

TEST_CASE("the watchdog's reset is a reason to stop, and the button's is not") {
  test::ConsoleRig rig;
  CHECK_THAT(rig("break watchdog; frame 3; reset; frame 20"), !contains("has reset"));
  CHECK_THAT(rig("until main_loop+5; set pc endless; set iff1 0; continue"),
             contains("watchdog has reset"));
  CHECK(rig.state().in_reset());
  rig("back");
  CHECK(rig.pc() == test::scribbler::endless + 4);
}

TEST_CASE("running backwards meets the stops that running forwards made") {
  test::ConsoleRig rig;
  rig("break work if [frame_count] % 90 == 1; break write frame_count if value % 64 == 0");
  std::vector<board::State> stops;
  for (int i = 0; i < 6; ++i) {
    rig("continue");
    stops.push_back(rig.state());
  }
  for (stops.pop_back(); !stops.empty(); stops.pop_back()) {
    rig("reverse");
    REQUIRE(rig.state() == stops.back());
  }
  const Tick first = rig.state().now();
  CHECK_THAT(rig("reverse"), contains("Nothing was found"));
  CHECK(rig.state().now() == first);
}

TEST_CASE("'who' stops before the instruction that last changed a byte") {
  test::ConsoleRig rig;
  CHECK_THAT(rig("frame 10; line 100; who frame_count"), contains("writes $0A"));
  CHECK(rig.value("pc == handler + 18 && [frame_count] == 9") == 1);
  CHECK_THAT(rig("step; who frame_count"), contains("writes $0A"));
  CHECK_THAT(rig("who frame_count"), contains("writes $09"));
}

TEST_CASE("a game starts at any level, also over one in progress") {
  test::ConsoleRig rig = glimmer_rig();
  for (const unsigned level : {3U, 256U}) {
    rig("level " + std::to_string(level));
    const game::Status status = game::read_status(*rig.session.profile(), rig.state());
    CHECK((status.mode == game::Mode::Game && status.in_play()));
    CHECK(status.level == level);
  }
}

TEST_CASE("the ghosts' events are reasons to stop, in both directions") {
  const auto [where, told] = GENERATE(table<std::string, std::string>({
      {"on junction hoot", "Hoot"},
      {"on decision", "Flit"},
      {"on mode", "chase"},
      {"on reversal flit", "Flit"},
      {"on up-bug", "bug"},
  }));
  CAPTURE(where);
  test::ConsoleRig rig = glimmer_rig();
  rig("level 1; hold left; frame 40; hold up; break " + where);
  CHECK_THAT(rig("continue"), contains("Breakpoint 1: ") && contains(told));
  const board::State stop = rig.state();
  CHECK_THAT(rig("step 5; reverse"), contains(told));
  CHECK(rig.state() == stop);
}

TEST_CASE("a breakpoint on what a ghost never does says so") {
  test::ConsoleRig rig = glimmer_rig();
  CHECK_THAT(rig("break on up-bug hoot"), !contains("never"));
  CHECK_THAT(rig("break on up-bug flit"), contains("never be hit: flit does not aim ahead"));
}

TEST_CASE("the next decision is run to, and is then the last in the log") {
  test::ConsoleRig rig = glimmer_rig();
  rig("level 1");
  const std::string stop = rig("decision hoot");
  CHECK(rig.value("pc == choose_nearest_done") == 1);
  CHECK_THAT(rig("log 1"), contains(stop.substr(0, stop.find('\n'))));
  CHECK_THROWS_WITH(test::ConsoleRig()("decision"), contains("no profile"));
}

} // namespace
} // namespace waka::debug
