#include "rig.hpp"
#include "support/catch.hpp"

namespace waka::board {
namespace {

/// How long an instruction takes when it starts on an even T-state, and on an odd one.
using Lengths = std::array<Tick, 2>;

/// The code is in ROM, and every pointer is on the shared bus.
Lengths lengths_of(const test::Code& code, bool bus_waits = true, Tick even_start = 100) {
  Rig rig(test::chips_with(code));
  rig.machine.set_bus_waits(bus_waits);
  const Machine fresh = rig.machine;
  Lengths lengths{};
  for (const unsigned odd : {0U, 1U}) {
    rig.machine = fresh;
    rig.wait_until(even_start + odd);
    rig.machine.set_registers({.de = 0x4D00, .hl = 0x4C00, .ix = 0x4C00, .sp = 0x4E00});
    const Step step = rig.step_at(0);
    lengths[odd] = step.end - step.start;
  }
  return lengths;
}

TEST_CASE("instructions take as long as in a simulation of the board") {
  const auto [name, code, nominal, even, odd] =
      GENERATE(table<const char*, test::Code, Tick, Tick, Tick>({
          {"LD A,(HL)", {0x7E}, 7, 8, 7},
          {"LD A,(4C00)", {0x3A, 0x00, 0x4C}, 13, 14, 13},
          {"LD A,(4800)", {0x3A, 0x00, 0x48}, 13, 14, 13},
          {"LD A,(5000)", {0x3A, 0x00, 0x50}, 13, 14, 13},
          {"LD A,(C000)", {0x3A, 0x00, 0xC0}, 13, 14, 13},
          {"LD A,(IX+d)", {0xDD, 0x7E, 0x01}, 19, 20, 19},
          {"INC (HL)", {0x34}, 11, 12, 11},
          {"BIT 0,(HL)", {0xCB, 0x46}, 12, 13, 12},
          {"POP BC", {0xC1}, 10, 12, 11},
          {"LD HL,(nn)", {0x2A, 0x00, 0x4C}, 16, 18, 17},
          {"LD BC,(nn)", {0xED, 0x4B, 0x00, 0x4C}, 20, 22, 21},
          {"LDI", {0xED, 0xA0}, 16, 17, 16},
          {"EX (SP),HL", {0xE3}, 19, 21, 20},
          {"LD (HL),A", {0x77}, 7, 7, 7},
          {"LD (nn),A", {0x32, 0x00, 0x4C}, 13, 13, 13},
          {"PUSH BC", {0xC5}, 11, 11, 11},
          {"RET", {0xC9}, 10, 12, 11},
      }));
  INFO(name);
  CHECK(lengths_of(code, false) == Lengths{nominal, nominal});
  CHECK(lengths_of(code) == Lengths{even, odd});
}

TEST_CASE("disputed: reads of the shared bus wait, and writes do not") {
  const unsigned address = GENERATE(0x4000U, 0x4400U, 0x4FFFU, 0x5080U, 0x50C0U, 0x6C00U, 0xFFFFU);
  const Tick start = GENERATE(100, 20'000); // In VBLANK, and under the beam.
  CHECK(lengths_of(test::Code{}.add(0x3A, address), true, start) == Lengths{14, 13});
  CHECK(lengths_of(test::Code{}.add(0x32, address), true, start) == Lengths{13, 13});
}

TEST_CASE("ROM never waits, nor does its mirror") {
  CHECK(lengths_of(test::Code{}.add(0x3A, GENERATE(0x3FFFU, 0x8000U))) == Lengths{13, 13});
}

TEST_CASE("disputed: RET takes Zilog's 10 T, and IN and OUT 11") {
  CHECK(lengths_of({0xC9}, false) == Lengths{10, 10});
  CHECK(lengths_of({0xDB, 0x00}) == Lengths{11, 11}); // A puts FF on the high address lines.
  CHECK(lengths_of({0xD3, 0x00}) == Lengths{11, 11});
}

TEST_CASE("code runs from RAM, where an opcode fetch on an even T-state takes 5") {
  Rig rig;
  rig.write(0x4C00, 0x04); // INC B
  rig.wait_until(100);
  CHECK(rig.step_at(0x4C00).end == 105);
  CHECK(rig.step_at(0x4C00).end == 109);
  CHECK(rig.state().cpu.registers.bc == 0x0200);
}

TEST_CASE("a refresh address on the shared bus causes no wait") {
  Rig rig;
  rig.machine.set_registers({.i = 0x4C});
  CHECK(rig.machine.step().end == 4);
}

} // namespace
} // namespace waka::board
