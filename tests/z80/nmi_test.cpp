#include "support/catch.hpp"
#include "z80/rig.hpp"

namespace waka::test {

TEST_CASE("NMI takes 11 T, drops the opcode that it fetched, and leaves IFF2") {
  Rig rig{0x00, 0x3C};
  const bool enabled = GENERATE(true, false);
  rig.registers().iff1 = rig.registers().iff2 = enabled;
  rig.registers().a = 0;
  rig.nmi_from = 1;
  rig.step();
  CHECK(rig.traced_step() == "4 fetch 1001, 9 write 7FFF=10, 12 write 7FFE=01, 15 end");
  CHECK(rig.registers().pc == 0x0066);
  CHECK(rig.registers().wz == 0x0066);
  CHECK(rig.registers().a == 0);
  CHECK(rig.registers().r == 2);
  CHECK_FALSE(rig.registers().iff1);
  CHECK(rig.registers().iff2 == enabled);
  CHECK(rig.traced_step() == "15 fetch 0066, 19 end");
}

TEST_CASE("an NMI edge too late for one instruction is taken after the next") {
  Rig rig{};
  const Tick from = GENERATE(range<Tick>(1, 8));
  rig.nmi_from = from;
  rig.run_until(15);
  CHECK(rig.registers().pc == 0x0066);
  CHECK(rig.top_of_stack() == (from <= 3 ? 0x1001 : 0x1002));
}

TEST_CASE("NMI wins over INT") {
  Rig rig{};
  rig.nmi_from = rig.interrupt_from = 1;
  rig.run_until(16);
  CHECK(rig.registers().pc == 0x0067);
}

TEST_CASE("EI does not delay NMI") {
  Rig rig{0xFB};
  rig.registers().iff1 = rig.registers().iff2 = false;
  rig.nmi_from = 1;
  rig.step();
  CHECK(rig.traced_step() == "4 fetch 1001, 9 write 7FFF=10, 12 write 7FFE=01, 15 end");
  CHECK_FALSE(rig.registers().iff1);
  CHECK(rig.registers().iff2);
}

TEST_CASE("NMI waits for the end of a chain of prefixes") {
  Rig rig{0xFD, 0xDD, 0xDD, 0x00};
  rig.nmi_from = 1;
  rig.run_until(16);
  CHECK(rig.traced_step() == "16 fetch 1004, 21 write 7FFF=10, 24 write 7FFE=04, 27 end");
}

TEST_CASE("NMI ends a HALT with INT disabled, and returns past it") {
  Rig rig{0xF3, 0x76};
  rig.nmi_from = GENERATE(range<Tick>(12, 16));
  rig.run_until(16);
  CHECK(rig.traced_step() == "16 fetch 1002, 21 write 7FFF=10, 24 write 7FFE=02, 27 end");
  CHECK(rig.traced_step() == "27 fetch 0066, 31 end");
  CHECK(rig.registers().pc == 0x0067);
}

TEST_CASE("NMI comes between two passes of a block repeat") {
  Rig rig{0xED, 0xB1}; // cpir
  rig.registers().bc = 5;
  rig.nmi_from = 1;
  rig.step();
  CHECK(rig.traced_step() == "21 fetch 1000, 26 write 7FFF=10, 29 write 7FFE=00, 32 end");
  CHECK(rig.registers().bc == 4);
}

TEST_CASE("NMI leaves the P/V of LD A,I alone, and its handler can read IFF2") {
  Rig rig{0xED, 0x57};
  rig.store(0x0066, {0xED, 0x57});
  rig.nmi_from = 1;
  rig.run_until(20);
  CHECK((rig.registers().f & z80::flag::pv) != 0);
  rig.registers().f = 0;
  rig.step();
  CHECK((rig.registers().f & z80::flag::pv) != 0);
}

TEST_CASE("RETN and RETI restore IFF1, too late for INT before the next instruction") {
  Rig rig{};
  rig.store(0x0066, {0xED, GENERATE(as<u8>(), 0x45, 0x4D)});
  rig.nmi_from = rig.interrupt_from = 0;
  rig.step();
  CHECK(rig.traced_step() == "11 fetch 0066, 15 fetch 0067, 19 read 7FFE, 22 read 7FFF, 25 end");
  CHECK(rig.registers().iff1);
  CHECK(rig.traced_step() == "25 fetch 1000, 29 end");
  CHECK(rig.traced_step() == "29 ack 1001, 36 write 7FFF=10, 39 write 7FFE=01, 42 end");
}

TEST_CASE("RETN and RETI do not enable INT where it was disabled") {
  Rig rig{0xED, GENERATE(as<u8>(), 0x45, 0x4D)};
  rig.registers().iff1 = rig.registers().iff2 = false;
  rig.step();
  CHECK_FALSE(rig.registers().iff1);
}

TEST_CASE("a nested NMI still leaves IFF2") {
  Rig rig{};
  rig.nmi_from = 0;
  rig.run_until(15);
  rig.nmi_from = 0;
  rig.step();
  CHECK(rig.top_of_stack() == 0x0067);
  CHECK(rig.registers().iff2);
}

} // namespace waka::test
