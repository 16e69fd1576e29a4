#include "debug/console_rig.hpp"
#include "history/meddling.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

namespace waka::debug {
namespace {

namespace scribbler = test::scribbler;

TEST_CASE("any number of steps forward and back returns the identical state") {
  const u32 seed = GENERATE(1U, 2U, 3U);
  test::Random random(seed);
  test::ConsoleRig rig;
  const auto require_at = [&](const board::Machine& moment) {
    REQUIRE(rig.state().now() == moment.state().now());
    REQUIRE(rig.state() == moment.state());
    REQUIRE(rig.timeline.machine().raster() == moment.raster());
  };
  for (int round = 0; round < 40; ++round) {
    test::meddle(rig.timeline, random);
    rig.debugger.hold(rig.state().controls); // Else the next frame would undo the meddling.
    const board::Machine start = rig.timeline.machine();
    const unsigned first = 1 + random.below(random.one_in(2) ? 3 : 2500);
    const unsigned second = 1 + random.below(2500);
    rig(fmt::format("step {}; hold {}", first, random.one_in(2) ? "up coin" : "left"));
    const board::Machine middle = rig.timeline.machine();
    rig(fmt::format("step {}", second));
    const board::Machine end = rig.timeline.machine();

    rig(fmt::format("back {}", second));
    require_at(middle);
    rig(fmt::format("back {}", first));
    require_at(start);
    rig(fmt::format("step {}", first + second));
    require_at(end);
  }
}

TEST_CASE("a run with the debugger attached equals one without") {
  const auto wiring = GENERATE(board::Wiring::Plain, board::Wiring::Daughterboard);
  const bool noise = GENERATE(false, true);
  board::Chips chips = noise ? test::random_chips(3) : scribbler::chips();
  chips.wiring = wiring;
  board::Machine plain(chips);
  test::ConsoleRig rig(chips);
  rig("break access 0..$FFFF if 0; break port if [0038] == 999; break 0..$3FFF if {3FF8} < 0");
  for (int round = 0; round < 8; ++round) {
    rig("step 50; line 70; frame 2; back 30");
    const board::State before = rig.state();
    rig("mem 0 $10000; disasm 0030 20; disasm 3FF0 20; stack; bus; trace; profile 2; regs");
    REQUIRE(rig.state() == before);
  }
  plain.run_until(rig.state().now());
  CHECK(test::same_moment(rig.timeline.machine(), plain));
}

TEST_CASE("stepping goes into, over and out of calls") {
  test::ConsoleRig rig;
  rig("until work+2");
  SECTION("into and out") {
    rig("step");
    CHECK(rig.pc() == scribbler::leaf);
    rig("finish");
    CHECK(rig.pc() == scribbler::work + 5);
    rig("finish");
    CHECK(rig.pc() == scribbler::main_loop + 5);
  }
  SECTION("over a call, and then an ordinary instruction") {
    rig("next");
    CHECK(rig.pc() == scribbler::work + 5);
    rig("next");
    CHECK(rig.pc() == scribbler::work + 2);
  }
  SECTION("over a HALT and its interrupt") {
    rig("until main_loop+1; next");
    CHECK(rig.pc() == scribbler::main_loop + 2);
    CHECK(rig.value("[frame_count]") == 2);
  }
  SECTION("out of a handler that has pushed a register") {
    rig("interrupt");
    CHECK(rig.pc() == scribbler::handler);
    rig("step 2; finish");
    CHECK(rig.pc() == scribbler::main_loop + 2);
  }
}

TEST_CASE("stepping over a call that takes an argument from after itself stops where it returns") {
  test::Code code;
  code.add(0x31, 0x4FC0).add({0xCF, 0x55}).spin(); // rst 8; db 55h
  code.pad_to(8).add({0xE1, 0x23, 0xE9});          // pop hl; inc hl; jp (hl)
  test::ConsoleRig rig(test::chips_with(code));
  rig("step; next");
  CHECK(rig.pc() == 5);
}

TEST_CASE("break works while stepping over a call that never returns") {
  test::ConsoleRig rig;
  rig("frame 2; until main_loop+5; set pc endless");
  Debugger& debugger = rig.debugger;
  debugger.step_over();
  for (int frame = 0; frame < 5; ++frame) {
    CHECK(debugger.advance() == session::Stop::Limit);
  }
  REQUIRE(debugger.running());
  CHECK_THAT(rig("pause"), test::contains("Paused"));
  CHECK_FALSE(debugger.running());
}

TEST_CASE("running goes to a scanline or a frame, and back") {
  test::ConsoleRig rig;
  rig("frame 3; line 100");
  CHECK(rig.value("frame * 1000 + line") == 4100);
  rig("line 100");
  CHECK(rig.value("frame * 1000 + line") == 5100);
  rig("backframe");
  CHECK(rig.value("frame * 1000 + line") == 5224);
  rig("backframe 2");
  CHECK(rig.value("frame * 1000 + line") == 3224);
  rig("goto 5");
  CHECK(rig.value("frame") == 5);
  CHECK_THROWS_WITH(rig("goto 6"), test::contains("from 1 to 5"));
  CHECK_THAT(rig("back 1000000"), test::contains("start of the history"));
  CHECK(rig.state().now() == 0);
}

} // namespace
} // namespace waka::debug
