#include "busy_program.hpp"
#include "rig.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <thread>
#include <vector>

namespace waka::board {
namespace {

bool same_outputs(Machine& a, Machine& b) {
  return a.picture() == b.picture() && std::ranges::equal(a.take_sound(), b.take_sound());
}

TEST_CASE("a frame ends with the instruction that reaches the edge") {
  Machine machine(test::chips_with({0xC3, 0x00, 0x00})); // JP 0: 10 T
  machine.run_frame();
  CHECK(machine.state().now() == 50'690);
  CHECK(machine.state().frames_done() == 1);
  CHECK(machine.take_sound().size() == 1584);
  machine.run_frame();
  CHECK(machine.state().now() == 101'380);
  machine.run_until(0);
  CHECK(machine.state().now() == 101'380);
}

TEST_CASE("new chips take effect from the next instruction, and the state stays") {
  Machine machine(test::chips_with({0x04, 0x18, 0xFD})); // INC B; JR 0: 16 T
  machine.run_until(1600);
  const State before = machine.state();
  machine.set_roms(std::make_shared<const Roms>(test::chips_with({0x0C, 0x18, 0xFD}))); // INC C
  CHECK((machine.state() == before));
  machine.run_until(2400);
  CHECK(machine.state().cpu.registers.bc == make_word(100, 50));
}

TEST_CASE("a step reports its machine cycles") {
  Machine machine(test::chips_with({0x34, 0xD3, 0x07, 0xDB, 0x08})); // INC (HL); OUT; IN
  machine.set_registers({.a = 0x55, .hl = 0xEC00});
  machine.poke(0x4C00, 9);
  using enum BusCycle::Kind;
  const Step step = machine.step();
  CHECK(step.kind == Step::Kind::Instruction);
  CHECK(step.end == 12);
  CHECK(std::ranges::equal(step.cycles(), std::array<BusCycle, 3>{{{0, Fetch, 0x0000, 0x34},
                                                                   {4, Read, 0xEC00, 9, 0, 1},
                                                                   {9, Write, 0xEC00, 10, 9}}}));
  CHECK(machine.step().cycle_slots[2] == BusCycle{19, Out, 0x5507, 0x55});
  CHECK(machine.step().cycle_slots[2] == BusCycle{30, In, 0x5508, 0xFF});
}

TEST_CASE("steps tell HALT and the entry to an interrupt from instructions") {
  Machine machine(test::chips_with(test::frame_paced_program().add({test::next_frame})));
  machine.run_until(50'000);
  CHECK_FALSE(machine.state().at_instruction());
  Step step = machine.step();
  CHECK(step.kind == Step::Kind::Halt);
  while (step.kind == Step::Kind::Halt) {
    step = machine.step();
  }
  CHECK(step.kind == Step::Kind::Interrupt);
  CHECK(step.cycles().front().kind == BusCycle::Kind::Acknowledge);
  CHECK(machine.state().at_instruction());
  CHECK(machine.step().pc == 0x38);
}

TEST_CASE("a run stops before an instruction at a stop, but only after a step") {
  Machine machine(test::chips_with({0x00, 0x18, 0xFD})); // An idle loop: NOP; JR 0
  const AddressSet stops = AddressSet().set(0);
  for (const Tick lap : {1, 2, 3}) {
    CHECK(machine.run_until(1000, stops));
    CHECK(machine.state().now() == 16 * lap);
  }
  CHECK_FALSE(machine.run_until(1000, AddressSet().set(2))); // An operand.
  CHECK(machine.state().now() == 1008);
}

TEST_CASE("a stop after HALT is reached only when the handler has returned") {
  Machine machine(test::chips_with(test::frame_paced_program().add({test::next_frame})));
  machine.run_until(1000);
  REQUIRE(machine.state().cpu.registers.halted());
  CHECK(machine.run_until(end_of_frame(2), AddressSet().set(machine.state().cpu.registers.pc)));
  CHECK(machine.state().frame() == 2);
  CHECK(machine.state().at_instruction());
}

TEST_CASE("a stop at 0 is reached when the watchdog lets go") {
  Machine machine(test::chips_with({0x76}));
  CHECK(machine.run_until(end_of_frame(20), AddressSet().set(0)));
  CHECK(machine.state().now() == end_of_frame(16));
}

TEST_CASE("a run stops wherever stepping finds a stop") {
  const u32 seed = GENERATE(range(1U, 7U));
  test::Random random(seed);
  AddressSet stops;
  for (int i = 0; i < 1500; ++i) {
    stops.set(random.below(0x4000));
  }
  Machine running(busy_program(seed, Wiring::Plain), no_outputs);
  Machine stepping = running;
  std::vector<Tick> stopped;
  std::vector<Tick> stepped;
  while (running.run_until(end_of_frame(6), stops)) {
    stopped.push_back(running.state().now());
  }
  for (const State& state = stepping.state(); state.now() < end_of_frame(6);) {
    stepping.step();
    if (state.at_instruction() && stops[state.cpu.registers.pc]) {
      stepped.push_back(state.now());
    }
  }
  CHECK_FALSE(stepped.empty());
  CHECK((stopped == stepped));
}

TEST_CASE("a snapshot or a copy goes on as the machine did") {
  const u32 seed = GENERATE(range(1U, 5U));
  Machine machine(busy_program(seed, Wiring::Daughterboard));
  machine.run_until(end_of_frame(2) + 10'000 * seed);
  machine.take_sound();
  Machine restored(machine.shared_roms());
  restored.run_until(end_of_frame(seed)); // Earlier or later, with sound that nobody took.
  Tick end = end_of_frame(3);
  SECTION("a copy") {
    restored = machine;
  }
  SECTION("with its raster") {
    restored.restore(machine.state(), machine.raster());
  }
  SECTION("without, once the beam has passed over the picture") {
    restored.restore(machine.state());
    end = end_of_frame(4);
  }
  machine.run_until(end);
  restored.run_until(end);
  CHECK((restored.state() == machine.state()));
  CHECK(same_outputs(restored, machine));
}

TEST_CASE("outputs that are switched on again take up from there") {
  Machine always(busy_program(1, Wiring::Plain));
  Machine late = always;
  late.set_outputs(no_outputs);
  always.run_until(end_of_frame(3));
  late.run_until(end_of_frame(3));
  CHECK(late.take_sound().empty());
  CHECK((late.picture() == video::Picture{}));

  always.take_sound();
  late.set_outputs({});
  always.run_frame();
  late.run_frame();
  CHECK(same_outputs(late, always));
}

TEST_CASE("looking changes nothing") {
  Machine machine(busy_program(1, Wiring::Daughterboard));
  machine.run_until(end_of_frame(2) + 20'000);
  Machine unseen = machine;
  for (unsigned address = 0; address < 0x10000; ++address) {
    machine.peek(static_cast<u16>(address));
  }
  machine.redraw();
  CHECK((machine.state() == unseen.state()));
  machine.run_until(end_of_frame(4));
  unseen.run_until(end_of_frame(4));
  CHECK(same_outputs(machine, unseen));
}

TEST_CASE("a poke takes no time, and leaves ROM alone") {
  Machine machine{Chips{}};
  machine.poke(0x0000, 0x12);
  machine.poke(0x4C00, 0x34);
  CHECK(machine.peek(0x0000) == 0);
  CHECK(machine.peek(0x4C00) == 0x34);
  CHECK(machine.state().now() == 0);
}

TEST_CASE("machines that share their ROMs run side by side on threads") {
  Machine alone(busy_program(2, Wiring::Daughterboard));
  std::vector<Machine> machines(2, alone);
  std::thread other([&] { machines[0].run_until(end_of_frame(30)); });
  machines[1].run_until(end_of_frame(30));
  other.join();
  alone.run_until(end_of_frame(30));
  for (const Machine& machine : machines) {
    CHECK((machine.state() == alone.state() && machine.picture() == alone.picture()));
  }
}

} // namespace
} // namespace waka::board
