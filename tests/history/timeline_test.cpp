#include "base/error.hpp"
#include "history/meddling.hpp"
#include "history/stride.hpp"
#include "support/catch.hpp"

namespace waka::history {
namespace {

using board::end_of_frame;
using test::same_moment;
namespace scribbler = test::scribbler;

TEST_CASE("a seek brings back the state and the picture that a plain machine had") {
  const u32 seed = GENERATE(1U, 2U, 3U);
  board::Machine plain = scribbler::machine();
  Timeline timeline(plain);
  test::Random for_plain(seed);
  test::Random for_timeline(seed);
  std::vector<board::Machine> moments{plain};
  for (int i = 0; i < 150; ++i) {
    test::meddle(plain, for_plain);
    test::meddle(timeline, for_timeline);
    REQUIRE(same_moment(timeline.machine(), plain));
    moments.push_back(plain);
  }
  for (int i = 0; i < 100; ++i) {
    const board::Machine& moment = moments[i == 0 ? 0 : for_plain.below(moments.size())];
    CHECK(same_moment(timeline.revisit(moment.state().now(), {}).machine(), moment));
    timeline.seek(moment.state().now());
    CHECK(same_moment(timeline.machine(), moment));
  }
}

TEST_CASE("a timeline that draws nothing can still give its picture") {
  const Timeline blind = test::meddled_timeline(70, board::no_outputs);
  CHECK(same_moment(blind.portrait(), test::meddled_timeline(70).machine()));
}

TEST_CASE("running follows the future until something is changed") {
  Timeline timeline = test::meddled_timeline(100);
  const board::Machine end = timeline.machine();
  const std::size_t revision = timeline.revision();
  timeline.seek(end_of_frame(10));
  REQUIRE(timeline.has_future());

  SECTION("left alone") {
    timeline.run_until(timeline.latest());
    CHECK(same_moment(timeline.machine(), end));
    CHECK(timeline.unchanged_until(revision) == never);
  }
  SECTION("changed") {
    const Tick cut = timeline.now();
    board::Machine plain = timeline.machine();
    timeline.poke(scribbler::frame_count, 99);
    plain.poke(scribbler::frame_count, 99);
    CHECK(timeline.latest() == cut);
    CHECK(timeline.unchanged_until(revision) == cut);

    timeline.run_until(end_of_frame(100));
    plain.run_until(end_of_frame(100));
    timeline.seek(0);
    timeline.seek(never);
    CHECK(same_moment(timeline.machine(), plain));
    CHECK_FALSE(timeline.desync());
  }
}

TEST_CASE("rewinding goes to the starts of frames, and stops at power-on") {
  Timeline timeline(scribbler::machine());
  timeline.run_until(end_of_frame(5));
  timeline.seek(history::frames_before(timeline.now(), 2));
  CHECK(timeline.state().frames_done() == 3);
  timeline.seek(history::frames_before(timeline.now(), 50));
  CHECK(timeline.now() == 0);
}

TEST_CASE("the past can be reached after its snapshots have been thinned out") {
  const test::Code idle = test::Code().add(0x32, 0x50C0).add({0x18, 0xFB});
  Timeline timeline(board::Machine(test::chips_with(idle), board::no_outputs),
                    GENERATE(Keep::Everything, Keep::Log));
  timeline.run_until(end_of_frame(5000));
  timeline.poke_unmarked(0x4C00, 1);
  timeline.run_until(end_of_frame(5100));
  const board::State old = timeline.state();
  timeline.run_until(end_of_frame(50'000));
  timeline.seek(old.now());
  CHECK(timeline.state() == old);
  CHECK(timeline.replay().events.size() == 1);
}

TEST_CASE("a timeline that keeps only recent history forgets the rest") {
  Timeline recent(scribbler::machine(board::no_outputs), Keep::Recent);
  board::State kept;
  for (u64 frame = 1; frame <= 6200; ++frame) {
    recent.set_controls(static_cast<board::Controls>(frame % 16));
    kept = frame == 6000 ? recent.state() : kept;
    recent.run_frame();
  }
  CHECK(recent.earliest() > end_of_frame(2000));
  recent.seek(kept.now());
  CHECK(recent.state() == kept);
}

TEST_CASE("run-ahead shows the frames to come, and changes nothing") {
  Timeline timeline = test::meddled_timeline(5);
  const board::Machine before = timeline.machine();
  const board::Machine ahead = timeline.ahead(2);
  CHECK(same_moment(timeline.machine(), before));
  timeline.run_frame();
  timeline.run_frame();
  CHECK(same_moment(timeline.machine(), ahead));
}

TEST_CASE("a rerun stops at addresses, and follows an edit of PC") {
  Timeline timeline(scribbler::machine());
  timeline.run_until(end_of_frame(4) - 100);
  timeline.set_register(Register::Pc, scribbler::endless);
  timeline.run_frame();

  board::AddressSet stops;
  stops.set(scribbler::work).set(scribbler::endless);
  Rerun rerun = timeline.revisit(0);
  std::vector<u16> seen;
  while (rerun.run_until(timeline.now(), stops)) {
    seen.push_back(rerun.state().cpu.registers.pc);
  }
  CHECK(seen == std::vector{scribbler::work, scribbler::work, scribbler::work, scribbler::endless});
  CHECK(rerun.state() == timeline.state());
}

TEST_CASE("every register can be set, within its range") {
  Timeline timeline(scribbler::machine());
  const auto registers = [&] { return timeline.state().cpu.registers; };
  for (u16 number = 0; number <= static_cast<u16>(Register::Ir); ++number) {
    timeline.set_register(static_cast<Register>(number), 0x1100 + number);
  }
  timeline.set_register(Register::InterruptMode, 2);
  timeline.set_register(Register::Iff2, 1);
  const z80::Registers expected{0x11,   0x00,   0x1101, 0x1102, 0x1103, 0x1104, 0x1105,
                                0x1106, 0x1107, 0x1108, 0x1109, 0x110A, 0x110B, 0x110C,
                                0x11,   0x0D,   0,      2,      false,  true};
  CHECK(registers() == expected);
  CHECK_THROWS_AS(timeline.set_register(Register::InterruptMode, 3), InputError);
  CHECK(registers() == expected);
}

TEST_CASE("An event within the step that reaches a checkpoint is not lost by going back") {
  Timeline timeline{board::Machine(board::Chips{})}; // NOPs, which end on multiples of 4 T
  timeline.play({.start = timeline.machine(),
                 .events = {{checkpoint_period - 1, Event::Kind::Poke, 0x4C00, 0x5A}},
                 .end = checkpoint_period});
  timeline.run_until(checkpoint_period + board::end_of_frame(4));
  REQUIRE(timeline.machine().peek(0x4C00) == 0x5A);
  timeline.seek(history::frames_before(timeline.now(), 1));
  CHECK(timeline.machine().peek(0x4C00) == 0x5A);
}

} // namespace
} // namespace waka::history
