// INT. The lengths are those of Zilog's user manual (UM0080).
#include "support/catch.hpp"
#include "z80/rig.hpp"

namespace waka::test {

TEST_CASE("mode 1 takes 13 T, ignores the vector and disables interrupts") {
  Rig rig{0x00};
  rig.interrupt_from = 1;
  rig.interrupt_vector = 0xD7;
  CHECK(rig.traced_step() == "0 fetch 1000, 4 end");
  CHECK(rig.traced_step() == "4 ack 1001, 11 write 7FFF=10, 14 write 7FFE=01, 17 end");
  CHECK(rig.registers().pc == 0x0038);
  CHECK(rig.registers().wz == 0x0038);
  CHECK_FALSE(rig.registers().iff1);
  CHECK_FALSE(rig.registers().iff2);
  CHECK(rig.traced_step() == "17 fetch 0038, 21 end");
}

TEST_CASE("mode 2 takes 19 T, and uses all eight bits of the vector") {
  Rig rig{};
  rig.registers().interrupt_mode = 2;
  rig.registers().i = 0x3F;
  rig.interrupt_from = 0;
  rig.store(0x3FFE, {0x12, 0x34, 0x56});
  SECTION("even") {
    rig.interrupt_vector = 0xFE;
    CHECK(rig.traced_step() ==
          "0 ack 1000, 7 write 7FFF=10, 10 write 7FFE=00, 13 read 3FFE, 16 read 3FFF, 19 end");
    CHECK(rig.registers().pc == 0x3412);
  }
  SECTION("odd, and across a page") {
    rig.interrupt_vector = 0xFF;
    CHECK(rig.traced_step() ==
          "0 ack 1000, 7 write 7FFF=10, 10 write 7FFE=00, 13 read 3FFF, 16 read 4000, 19 end");
    CHECK(rig.registers().pc == 0x5634);
  }
  CHECK(rig.registers().wz == rig.registers().pc);
}

TEST_CASE("mode 2 pushes PC before it reads the table") {
  Rig rig{};
  rig.registers().interrupt_mode = 2;
  rig.registers().i = 0x7F;
  rig.interrupt_vector = 0xFE;
  rig.interrupt_from = 0;
  rig.store(0x7FFE, {0x34, 0x12}); // The push lands on this entry.
  rig.step();
  CHECK(rig.registers().pc == Rig::origin);
}

TEST_CASE("mode 0 runs the device's instruction, 2 T longer and without moving PC") {
  Rig rig{0x42};
  rig.registers().interrupt_mode = 0;
  rig.interrupt_from = 0;
  SECTION("RST") {
    rig.interrupt_vector = 0xD7;
    CHECK(rig.traced_step() == "0 ack 1000, 7 write 7FFF=10, 10 write 7FFE=00, 13 end");
    CHECK(rig.registers().pc == 0x0010);
  }
  SECTION("CALL, whose address comes in ordinary reads") {
    rig.interrupt_vector = 0xCD;
    CHECK(rig.traced_step() ==
          "0 ack 1000, 6 read 1000, 9 read 1000, 13 write 7FFF=10, 16 write 7FFE=00, 19 end");
    CHECK(rig.registers().pc == 0x4242);
  }
  SECTION("INC A, after which the program carries on") {
    rig.interrupt_vector = 0x3C;
    rig.registers().a = 7;
    CHECK(rig.traced_step() == "0 ack 1000, 6 end");
    CHECK(rig.registers().a == 8);
    CHECK(rig.traced_step() == "6 fetch 1000, 10 end");
    CHECK(rig.registers().pc == 0x1001);
  }
  CHECK_FALSE(rig.registers().iff1);
}

TEST_CASE("INT is a level, sampled only in an instruction's last T-state") {
  const Tick pulse = GENERATE(range<Tick>(1, 9));
  Rig rig{0x3E, 0x00}; // ld a,0 takes T-states 0 to 6.
  rig.interrupt_from = pulse;
  rig.interrupt_until = pulse + 1;
  rig.run_until(8);
  CHECK(rig.registers().pc == (pulse == 6 ? 0x0038 : 0x1003));
}

TEST_CASE("INT is not accepted after DI") {
  Rig rig{0xF3};
  rig.interrupt_from = 1;
  rig.run_until(40);
  CHECK(rig.registers().pc == 0x100A);
}

TEST_CASE("INT waits for the instruction after the last EI") {
  Rig rig{0xFB, 0xFB, 0x00};
  rig.registers().iff1 = rig.registers().iff2 = GENERATE(false, true);
  rig.interrupt_from = 1;
  rig.run_until(13);
  CHECK(describe_cycles(rig.cycles) == "0 fetch 1000, 4 fetch 1001, 8 fetch 1002, "
                                       "12 ack 1003, 19 write 7FFF=10, 22 write 7FFE=03");
}

TEST_CASE("INT waits for the end of a chain of prefixes") {
  Rig rig{0xDD, 0xDD, 0xFD, 0x23}; // inc iy
  rig.registers().ix = rig.registers().iy = 0;
  rig.interrupt_from = 1;
  rig.run_until(19);
  CHECK(describe_cycles(rig.cycles) == "0 fetch 1000, 4 fetch 1001, 8 fetch 1002, 12 fetch 1003, "
                                       "18 ack 1004, 25 write 7FFF=10, 28 write 7FFE=04");
  CHECK(rig.registers().ix == 0);
  CHECK(rig.registers().iy == 1);
}

TEST_CASE("INT does not split a prefix from its opcode") {
  Rig rig{GENERATE(as<u8>(), 0xCB, 0xDD, 0xED, 0xFD), 0x00};
  rig.interrupt_from = 1;
  rig.run_until(9);
  CHECK(describe_cycles(rig.cycles) ==
        "0 fetch 1000, 4 fetch 1001, 8 ack 1002, 15 write 7FFF=10, 18 write 7FFE=02");
}

TEST_CASE("HALT fetches the next byte every 4 T until INT, which returns past it") {
  Rig rig{0x76, 0x3C};
  rig.registers().a = 0;
  rig.interrupt_from = GENERATE(range<Tick>(8, 12));
  rig.run_until(13);
  CHECK(describe_cycles(rig.cycles) == "0 fetch 1000, 4 fetch 1001, 8 fetch 1001, "
                                       "12 ack 1001, 19 write 7FFF=10, 22 write 7FFE=01");
  CHECK_FALSE(rig.registers().halted());
  CHECK(rig.registers().a == 0);
  CHECK(rig.registers().r == 4);
}

TEST_CASE("INT does not end a HALT while it is disabled") {
  Rig rig{0xF3, 0x76};
  rig.interrupt_from = 1;
  rig.run_until(100);
  CHECK(rig.registers().halted());
  CHECK(rig.registers().pc == 0x1002);
}

TEST_CASE("INT comes between two passes of a block repeat, which then resumes") {
  Rig rig{0xED, 0xB0}; // ldir
  z80::Registers& registers = rig.registers();
  registers.hl = 0x2000;
  registers.de = 0x3000;
  registers.bc = 3;
  rig.store(0x2000, {1, 2, 3});
  rig.store(0x0038, {0xC9}); // ret
  rig.interrupt_from = 21;
  rig.run_until(42);
  CHECK(rig.traced_step() == "42 ack 1000, 49 write 7FFF=10, 52 write 7FFE=00, 55 end");
  CHECK(registers.bc == 1);
  CHECK((registers.f & z80::flag::pv) != 0);
  rig.step();
  CHECK(rig.traced_step() ==
        "65 fetch 1000, 69 fetch 1001, 73 read 2002, 76 write 3002=03, 81 end");
  CHECK(registers.pc == 0x1002);
}

TEST_CASE("INT straight after LD A,I or LD A,R clears P/V") {
  Rig rig{0xED, GENERATE(as<u8>(), 0x57, 0x5F)};
  const bool straight_after = GENERATE(true, false);
  rig.interrupt_from = straight_after ? 8 : 9;
  rig.run_until(14);
  CHECK(rig.top_of_stack() == (straight_after ? 0x1002 : 0x1003));
  CHECK(((rig.registers().f & z80::flag::pv) == 0) == straight_after);
}

TEST_CASE("the acknowledge refreshes once, and R keeps its top bit") {
  Rig rig{};
  rig.registers().interrupt_mode = GENERATE(as<u8>(), 0, 1, 2);
  rig.registers().i = 0x12;
  rig.registers().r = 0xFF;
  rig.interrupt_from = 0;
  rig.step();
  CHECK(rig.cycles.at(0).kind == suites::CycleKind::Acknowledge);
  CHECK(rig.cycles.at(0).refresh == 0x12FF);
  CHECK(rig.registers().r == 0x80);
}

TEST_CASE("INT that is still held is accepted again straight after EI, RETI") {
  Rig rig{};
  rig.store(0x0038, {0xFB, 0xED, 0x4D});
  rig.interrupt_from = 0;
  rig.run_until(17);
  CHECK(rig.traced_step() == "17 fetch 0039, 21 fetch 003A, 25 read 7FFE, 28 read 7FFF, 31 end");
  CHECK(rig.traced_step() == "31 ack 1000, 38 write 7FFF=10, 41 write 7FFE=00, 44 end");
}

} // namespace waka::test
