#include "rig.hpp"
#include "support/catch.hpp"

namespace waka::board {
namespace {

constexpr Tick first_edge = 50'688;
constexpr unsigned nops = 0x1000;

void enable_interrupts(Rig& rig, u8 mode = 1) {
  rig.change_registers([=](z80::Registers& registers) {
    registers.iff1 = registers.iff2 = true;
    registers.interrupt_mode = mode;
    registers.sp = 0x4F00;
  });
}

/// Lets the Z80 accept an interrupt, if /INT is active.
bool takes_interrupt(Rig& rig) {
  enable_interrupts(rig);
  const bool taken = rig.step_at(nops).kind == Step::Kind::Interrupt;
  rig.change_registers([](z80::Registers& registers) { registers.iff1 = false; });
  return taken;
}

/// A rig with /INT active.
Rig interrupted_rig(const Chips& chips = {}) {
  Rig rig(chips);
  rig.write(0x5000, 1);
  rig.wait_until(first_edge + 100);
  return rig;
}

TEST_CASE("disputed: the earliest acknowledge is 2 T after the edge, or 1 before without waits") {
  const bool bus_waits = GENERATE(true, false);
  const Tick earliest = bus_waits ? first_edge + 2 : first_edge - 1;
  const Tick boundary = first_edge - 4 + GENERATE(range(0U, 9U));
  Rig rig;
  rig.machine.set_bus_waits(bus_waits);
  rig.write(0x5000, 1);
  rig.wait_until(boundary);
  CAPTURE(bus_waits, boundary);
  CHECK(takes_interrupt(rig) == (boundary >= earliest));
}

TEST_CASE("a halted Z80 wakes at the first fetch that ends 2 T or more after the edge") {
  const unsigned phase = GENERATE(range(0U, 4U));
  Rig rig;
  rig.write(0x5000, 1);
  enable_interrupts(rig);
  rig.wait_until(102 + phase);
  REQUIRE(rig.machine.run_until(2 * first_edge, AddressSet().set(0x38)));
  CHECK(rig.state().now() == first_edge + 2 + phase + 13);
}

TEST_CASE("disputed: only a 0 in latch bit 0 withdraws the interrupt") {
  Rig rig = interrupted_rig(test::chips_with({0xD3, 0x00}));
  CHECK(takes_interrupt(rig));
  CHECK(takes_interrupt(rig));
  rig.step_at(0); // OUT (0),A
  CHECK(takes_interrupt(rig));
  rig.write(0x5000, 1);
  rig.wait_until(first_edge + 20'000); // VBLANK is over.
  CHECK(takes_interrupt(rig));
  rig.write(0x5000, 0xFE);
  rig.step_at(nops);
  CHECK_FALSE(takes_interrupt(rig));
}

TEST_CASE("enabling the interrupt during VBLANK raises nothing until the next edge") {
  Rig rig = GENERATE(true, false) ? interrupted_rig() : Rig();
  rig.write_at(first_edge + 200, 0x5000, 0);
  rig.write(0x5000, 1);
  CHECK_FALSE(takes_interrupt(rig));
  rig.wait_until(2 * first_edge - 4);
  CHECK_FALSE(takes_interrupt(rig));
  rig.wait_until(2 * first_edge + 4);
  CHECK(takes_interrupt(rig));
}

TEST_CASE("the enable bit counts if it is written on a T-state before the edge") {
  const unsigned lead = GENERATE(range(0U, 6U));
  Rig rig;
  rig.write_at(first_edge - lead, 0x5000, 1); // It lands in T2 or T3, whichever is even.
  rig.wait_until(first_edge + 100);
  CHECK(takes_interrupt(rig) == (lead >= 3));
}

TEST_CASE("a write that withdraws the interrupt in its last T-state is too late for the Z80") {
  const unsigned odd = GENERATE(0U, 1U);
  Rig rig = interrupted_rig();
  rig.write_at(first_edge + 200 + odd, 0x5000, 0);
  CHECK(takes_interrupt(rig) == (odd == 0));
  CHECK_FALSE(takes_interrupt(rig));
}

TEST_CASE("disputed: an OUT to any port loads the vector") {
  test::Code code{0x3E, 0x10, 0xD3, low_byte(GENERATE(0x00U, 0x01U, 0xFFU))}; // LD A,10; OUT
  Rig rig = interrupted_rig(test::chips_with(code.pad_to(0x10).add({0x34, 0x12})));
  rig.step_at(0);
  rig.machine.step();
  enable_interrupts(rig, 2);
  rig.machine.step();
  CHECK(rig.state().cpu.registers.pc == 0x1234);
}

TEST_CASE("in mode 0 the vector is run as an opcode") {
  Rig rig = interrupted_rig(test::chips_with({0x3E, 0xD7, 0xD3, 0x00})); // LD A,(RST 10); OUT
  rig.step_at(0);
  rig.machine.step();
  enable_interrupts(rig, 0);
  const Step step = rig.machine.step();
  CHECK(step.end - step.start == 13);
  CHECK(rig.state().cpu.registers.pc == 0x0010);
}

TEST_CASE("the acknowledge never waits, but a mode 2 table in RAM does") {
  const auto [page, odd, length] = GENERATE(table<unsigned, unsigned, Tick>(
      {{0x10, 0, 19}, {0x10, 1, 19}, {0x4C, 0, 20}, {0x4C, 1, 21}}));
  Rig rig = interrupted_rig();
  rig.wait_until(first_edge + 200 + odd);
  enable_interrupts(rig, 2);
  rig.change_registers([i = low_byte(page)](z80::Registers& registers) { registers.i = i; });
  const Step step = rig.machine.step();
  CHECK(step.end - step.start == length);
}

} // namespace
} // namespace waka::board
