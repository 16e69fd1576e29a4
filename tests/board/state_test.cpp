#include "board/state.hpp"
#include "support/catch.hpp"

namespace waka::board {
namespace {

TEST_CASE("frames count from 1, at 2000/33 a second") {
  CHECK(frame_at(0) == 1);
  CHECK(frame_at(50'687) == 1);
  CHECK(frame_at(50'688) == 2);
  CHECK(end_of_frame(2) == 2 * 50'688);
  CHECK(frames_per_second == 2000.0 / 33);
}

// shortcuts_test.cpp checks that the states of running machines are valid.
TEST_CASE("a state that no machine could be in is not valid") {
  State state;
  state.cpu.now = state.sound.now = end_of_frame(2) + 8;
  state.latch = 0x02;
  state.sound.enabled = true;
  REQUIRE(state.valid());

  SECTION("a clock near its end") {
    state.cpu.now = state.sound.now = ~Tick{0} - 100'000;
    state.reset_frame = state.frame();
  }
  SECTION("interrupt mode 3") {
    state.cpu.registers.interrupt_mode = 3;
  }
  SECTION("an unknown boundary") {
    state.cpu.registers.boundary = z80::Boundary{7};
  }
  SECTION("a sound register of five bits") {
    state.sound.registers[31] = 0x10;
  }
  SECTION("a level past the loudest") {
    state.sound.level = 226;
  }
  SECTION("a level with sound off") {
    state.latch = 0;
    state.sound.enabled = false;
    state.sound.level = 1;
  }
  SECTION("a sum past the loudest") {
    state.sound.sum = 8 * 225 + 1;
  }
  SECTION("a carry into voice 1, under the first rules") {
    state.revision = Revision::First;
    state.sound.carry = true;
  }
  SECTION("a place past the end of a waveform") {
    state.sound.position = 32;
  }
  SECTION("unknown rules") {
    state.revision = GENERATE(Revision{0}, Revision{3});
  }
  SECTION("seven sprites") {
    state.sprites = 7;
  }
  SECTION("sound that lags") {
    state.sound.now -= 32;
  }
  SECTION("sound that disagrees with the latch") {
    state.latch = 0;
  }
  SECTION("a watchdog that is overdue") {
    state.reset_frame = 2;
  }
  SECTION("a watchdog that counts past 15") {
    state.reset_frame = 19;
  }
  SECTION("a control on the cabinet's bit") {
    state.controls = 0x8000;
  }
  CHECK_FALSE(state.valid());
}

} // namespace
} // namespace waka::board
