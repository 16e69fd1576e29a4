// tests/mame compares every decoded byte and every trap with MAME's.
#include "rig.hpp"
#include "support/catch.hpp"

namespace waka::board {
namespace {

constexpr unsigned decoder_on_trap = 0x3FF8;

struct DaughterboardRig : Rig {
  DaughterboardRig() : Rig(test::random_chips(1, Wiring::Daughterboard)) {}

  u8 main_board(unsigned address) const { return machine.roms().chips().program[address]; }
};

TEST_CASE("the daughterboard's address and data lines are crossed") {
  const auto [address, stored_at] = GENERATE(table<u16, unsigned>({
      {0x3008, 0x3000 + 0x400}, // U7
      {0x9123, 0x1000 + 0x053}, // U6
      {0x8800, 0x1000 + 0x800},
      {0x81D8, 0x638}, // U5
      {0x08E0, 0x638}, // A patch.
  }));
  Chips chips{.wiring = Wiring::Daughterboard};
  chips.upper_program[stored_at] = 0x35;
  CHECK(Rig(chips).read(address) == 0xE2);
}

TEST_CASE_METHOD(DaughterboardRig, "a patch is eight bytes, and is not in the mirror") {
  CHECK(read(0x205F) == main_board(0x205F));
  for (unsigned i = 0; i < 8; ++i) {
    CHECK(read(0x2060 + i) == read(0x8148 + i));
    CHECK(read(0xA060 + i) == main_board(0x2060 + i));
  }
  CHECK(read(0x2068) == main_board(0x2068));
}

TEST_CASE_METHOD(DaughterboardRig, "disputed: the decoder starts on, and reset leaves it alone") {
  CHECK(state().decoder_on);
  CHECK(read(0x3000) != main_board(0x3000));
  read(0x0038);
  machine.reset();
  machine.run_frame();
  CHECK_FALSE(state().decoder_on);
  CHECK(read(0x3000) == main_board(0x3000));
}

TEST_CASE_METHOD(DaughterboardRig, "disputed: reads, writes and fetches trigger traps") {
  const unsigned trap = GENERATE(0x0038U, 0x03B7U, 0x1600U, 0x2127U, 0x3FF7U, 0x8000U, 0x97F7U);
  read(trap);
  CHECK_FALSE(state().decoder_on);
  write(decoder_on_trap, 0);
  CHECK(state().decoder_on);
  write(trap, 0);
  CHECK_FALSE(state().decoder_on);

  Rig rig({.wiring = Wiring::Daughterboard}); // All NOPs.
  rig.step_at(trap);
  CHECK_FALSE(rig.state().decoder_on);
  rig.step_at(decoder_on_trap);
  CHECK(rig.state().decoder_on);
}

TEST_CASE("refresh addresses and ports trigger no traps") {
  Rig rig(test::chips_with({0xD3, 0x38}, {.wiring = Wiring::Daughterboard}));
  rig.machine.set_registers({.a = 0, .r = 0x38});
  rig.machine.step(); // OUT (0038),A, with 0038 refreshed.
  CHECK(rig.state().decoder_on);
}

TEST_CASE_METHOD(DaughterboardRig, "the read that triggers a trap sees the new state") {
  CHECK(read(0x8000) == main_board(0x0000));
  const u8 from_off = read(decoder_on_trap);
  CHECK(from_off != main_board(decoder_on_trap));
  CHECK(from_off == read(decoder_on_trap));
}

TEST_CASE_METHOD(DaughterboardRig, "only the Z80's own 16 address bits trigger a trap") {
  read(GENERATE(0x2418U, 0x8038U, 0xBFF0U, 0x0037U, 0x0040U)); // 2418 is patched from 8000.
  CHECK(state().decoder_on);
}

TEST_CASE("a mode 2 table entry at 3FFA turns the decoder on again") {
  Rig rig(test::chips_with({0x3E, 0xFA, 0xD3, 0x00}, {.wiring = Wiring::Daughterboard}));
  rig.machine.run_until(7 + 11); // LD A,FA; OUT (0),A
  rig.write(0x5000, 1);
  rig.read(0x0038);
  rig.wait_until(t_states_per_frame + 100);
  REQUIRE_FALSE(rig.state().decoder_on);
  rig.machine.set_registers({.sp = 0x4F00, .i = 0x3F, .interrupt_mode = 2, .iff1 = true});
  CHECK(rig.machine.step().kind == Step::Kind::Interrupt);
  CHECK(rig.state().decoder_on);
}

TEST_CASE_METHOD(DaughterboardRig, "peek shows what a read would, and triggers no trap") {
  const unsigned setter = GENERATE(0x0038U, 0x3FF8U);
  for (const u16 address : std::array<u16, 6>{0x0038, 0x0410, 0x3000, 0x3FF0, 0x3FF8, 0x8000}) {
    read(setter);
    const State before = state();
    const u8 seen = machine.peek(address);
    machine.poke(address, 0);
    CHECK((state() == before));
    CHECK(seen == read(address));
  }
}

} // namespace
} // namespace waka::board
