#include "rig.hpp"
#include "support/catch.hpp"

#include <vector>

namespace waka::board {
namespace {

/// The frames, among the next `count`, that the Z80 spends in reset.
std::vector<u64> frames_in_reset(Machine& machine, unsigned count) {
  std::vector<u64> frames;
  for (unsigned i = 0; i < count; ++i) {
    machine.run_frame();
    if (machine.state().in_reset()) {
      frames.push_back(machine.state().frame());
    }
  }
  return frames;
}

TEST_CASE("disputed: the watchdog stops the Z80 at the 15th edge, and frees it at the 16th") {
  Machine machine(test::chips_with({0x21, 0x00, 0x4C, 0x34, 0x18, 0xFE})); // INC (4C00); JR $
  CHECK(frames_in_reset(machine, 15) == std::vector<u64>{16});
  const Step stopped = machine.step();
  CHECK(stopped.kind == Step::Kind::Reset);
  CHECK(stopped.cycles().empty());
  const Step first = machine.step();
  CHECK(first.start == 16 * 50'688);
  CHECK(first.pc == 0);
  CHECK(frames_in_reset(machine, 33) == std::vector<u64>{32, 48});
  CHECK(machine.peek(0x4C00) == 4);
}

TEST_CASE("a write to the watchdog starts its count again") {
  Rig rig;
  rig.write_at(end_of_frame(6) + 100, 0x50C0, 0);
  rig.wait_until(end_of_frame(7));
  CHECK(frames_in_reset(rig.machine, 20) == std::vector<u64>{22});
}

TEST_CASE("the last write to clear the watchdog is on the last even T-state before the edge") {
  const unsigned lead = GENERATE(range(0U, 6U));
  Rig rig;
  rig.write_at(end_of_frame(15) - lead, 0x50C0, 0);
  rig.machine.run_until(end_of_frame(15));
  CHECK(rig.state().in_reset() == (lead < 3));
}

TEST_CASE("a loop that only clears the watchdog is never reset") {
  Machine machine(test::chips_with({0x32, 0xC0, 0x50, 0x18, 0xFB}));
  CHECK(frames_in_reset(machine, 100).empty());
}

TEST_CASE("reset clears the Z80 and the latch, and leaves the rest") {
  test::Code code{0x3E, 0x5A, 0xD3, 0x00, 0xED, 0x47, 0xED, 0x5E}; // OUT (0),5A; LD I,A; IM 2
  for (const unsigned address : {0x4000U, 0x4400U, 0x4C00U, 0x5055U, 0x5062U}) {
    code.store(address, 9);
  }
  for (unsigned bit = 0; bit < 8; ++bit) {
    code.store(0x5000 + bit, 1);
  }
  Machine machine(test::chips_with(code.spin()));
  machine.run_until(end_of_frame(14) + 1000);
  REQUIRE(machine.state().latch == 0xFF);
  if (GENERATE(true, false)) {
    machine.reset();
  } else {
    machine.run_frame();
  }
  REQUIRE(machine.state().in_reset());
  machine.run_frame();

  const State& state = machine.state();
  CHECK(state.valid());
  CHECK(state.now() % t_states_per_frame == 0);
  CHECK(state.reset_frame == state.frame() + 15);
  CHECK(state.cpu.registers.pc == 0);
  CHECK(state.cpu.registers.i == 0);
  CHECK(state.cpu.registers.interrupt_mode == 0);
  CHECK(state.latch == 0);
  CHECK_FALSE(state.interrupt.contains(state.now() + 10));
  CHECK(state.interrupt_vector == 0x5A);
  for (const u8 kept : {state.tile_ram[0], state.colour_ram[0], state.work_ram[0],
                        state.sound.registers[0x15], state.sprite_positions[2]}) {
    CHECK(kept == 9);
  }
}

TEST_CASE("the latch stays clear for as long as the reset lasts") {
  Machine machine(Chips{});
  machine.reset();
  machine.poke(0x5003, 1);
  CHECK(machine.state().latch == 0);
  machine.run_frame();
  machine.poke(0x5003, 1);
  CHECK(machine.state().latched(LatchBit::Flip));
}

TEST_CASE("the beam and the voices run on while the Z80 is in reset") {
  Machine machine(test::random_chips(1));
  machine.poke(0x5050, 1);
  machine.reset();
  machine.run_frame();
  CHECK(machine.take_sound().size() == 1584);
  CHECK(machine.state().sound.voice(0).phase == 1584);
  const video::Picture drawn = machine.picture();
  machine.redraw();
  CHECK((drawn == machine.picture() && drawn != video::Picture{}));
}

} // namespace
} // namespace waka::board
