// Wait states, deadlines and reset.
#include "support/catch.hpp"
#include "z80/rig.hpp"

namespace waka::test {
namespace {

void add_waits(Rig& rig, suites::CycleKind kind, unsigned count) {
  rig.waits = [=](const suites::Cycle& cycle) { return cycle.kind == kind ? count : 0; };
}

} // namespace

TEST_CASE("wait states stretch each kind of cycle, and move all that follows") {
  SECTION("fetch") {
    Rig rig{0xCB, 0xC6}; // set 0,(hl)
    add_waits(rig, suites::CycleKind::Fetch, 2);
    CHECK(rig.traced_step() ==
          "0 fetch 1000, 6 fetch 1001, 12 read 0000, 16 write 0000=01, 19 end");
  }
  SECTION("read") {
    Rig rig{0x34}; // inc (hl)
    add_waits(rig, suites::CycleKind::Read, 3);
    CHECK(rig.traced_step() == "0 fetch 1000, 4 read 0000, 11 write 0000=01, 14 end");
  }
  SECTION("write") {
    Rig rig{0xC5}; // push bc
    add_waits(rig, suites::CycleKind::Write, 1);
    CHECK(rig.traced_step() == "0 fetch 1000, 5 write 7FFF=00, 9 write 7FFE=00, 13 end");
  }
  SECTION("in") {
    Rig rig{0xED, 0xA2}; // ini
    add_waits(rig, suites::CycleKind::In, 2);
    CHECK(rig.traced_step() == "0 fetch 1000, 4 fetch 1001, 9 in 0000, 15 write 0000=00, 18 end");
  }
  SECTION("out") {
    Rig rig{0xD3, 0x12}; // out ($12),a
    add_waits(rig, suites::CycleKind::Out, 5);
    CHECK(rig.traced_step() == "0 fetch 1000, 4 read 1001, 7 out FF12=FF, 16 end");
  }
  SECTION("acknowledge") {
    Rig rig{};
    rig.interrupt_from = 0;
    add_waits(rig, suites::CycleKind::Acknowledge, 4);
    CHECK(rig.traced_step() == "0 ack 1000, 11 write 7FFF=10, 14 write 7FFE=00, 17 end");
  }
  SECTION("the fetch of an NMI") {
    Rig rig{};
    rig.nmi_from = 0;
    add_waits(rig, suites::CycleKind::Fetch, 1);
    CHECK(rig.traced_step() == "0 fetch 1000, 6 write 7FFF=10, 9 write 7FFE=00, 12 end");
  }
  SECTION("the fetches of a HALT") {
    Rig rig{0x76};
    add_waits(rig, suites::CycleKind::Fetch, 1);
    rig.run_until(11);
    CHECK(describe_cycles(rig.cycles) == "0 fetch 1000, 5 fetch 1001, 10 fetch 1001");
  }
}

TEST_CASE("wait states move the sampling of INT") {
  Rig rig{};
  add_waits(rig, suites::CycleKind::Fetch, 2);
  rig.interrupt_from = 5;
  rig.interrupt_until = 6;
  rig.step();
  CHECK(rig.traced_step() == "6 ack 1001, 13 write 7FFF=10, 16 write 7FFE=01, 19 end");
}

TEST_CASE("one long run and many short ones give the same cycles") {
  // xor a; scf; ei; ld a,r; inc iy behind three prefixes; halt
  Rig whole{0xAF, 0x37, 0xFB, 0xED, 0x5F, 0xDD, 0xDD, 0xFD, 0x23, 0x76};
  whole.store(0x0038, {0xC9});
  whole.interrupt_from = GENERATE(as<Tick>(), 9, 25, 700);
  Rig pieces = whole;
  whole.run_until(2000);
  for (Tick deadline = 0; deadline <= 2000; ++deadline) {
    pieces.run_until(deadline);
  }
  CHECK(whole.cpu == pieces.cpu);
  CHECK(whole.cycles == pieces.cycles);
}

TEST_CASE("a run ends even in an endless chain of prefixes") {
  Rig rig{};
  rig.memory.fill(0xDD);
  rig.run_until(1000);
  CHECK(rig.cpu.now == 1000);
}

TEST_CASE("reset clears PC, I, R, the mode and both IFFs, and keeps the other registers") {
  Rig rig{0x76};
  z80::Registers& registers = rig.registers();
  registers.i = 0x12;
  registers.r = 0x80;
  registers.hl = 0x3456;
  rig.run_until(8);
  registers.reset();
  z80::Registers expected;
  expected.hl = 0x3456;
  expected.sp = 0x8000;
  CHECK(registers == expected);

  rig.interrupt_from = 0;
  CHECK(rig.traced_step() == "8 fetch 0000, 12 end");
  CHECK(rig.cycles.at(0).refresh == 0);
}

TEST_CASE("reset forgets a prefix") {
  Rig rig{0xDD, 0xDD};
  rig.store(0x0000, {0x23}); // inc hl
  rig.step();
  rig.registers().reset();
  rig.step();
  CHECK(rig.registers().hl == 1);
}

} // namespace waka::test
