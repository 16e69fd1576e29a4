#include "../debug/console_rig.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

namespace waka::test {

TEST_CASE("A patch is listed with its original, and can be undone") {
  ConsoleRig rig(chips_with({0x3E, 0x01, 0x18, 0xFC}));
  const debug::Patcher& patcher = rig.debugger.patcher();
  rig("patch 0001 2; asm 0000 ld b,3; patch tiles:$10 $FF $EE");
  CHECK(patcher.original_at(0x8001) == 1);
  CHECK_FALSE(patcher.original_at(0x0002));
  CHECK_FALSE(patcher.original_at(0x4C00));
  CHECK_THAT(rig("patches"), contains("06 03, was 3E 01") && contains("tiles:$0010"));
  rig("step");
  CHECK(rig.value("b") == 3);

  CHECK_THAT(rig("undo; undo"), contains("patch tiles:$0010") && contains("asm $0000"));
  CHECK(rig.value("{0}") == 0x023E);
  rig("unpatch 0001");
  CHECK(patcher.changes().empty());
  rig("undo");
  CHECK(rig.value("[1]") == 2);
  rig("undo");
  CHECK_THROWS_WITH(rig("undo"), contains("no patch to undo"));
}

TEST_CASE("Stepping back across a patch takes it out, and running on puts it in") {
  ConsoleRig rig(chips_with({0x3C, 0x18, 0xFD}));
  rig("step 10; asm 0000 dec a; step 20");
  const board::State later = rig.state();
  rig("back 21");
  CHECK(rig.debugger.patcher().changes().empty());
  CHECK_THROWS_WITH(rig("undo"), contains("no patch to undo"));
  rig("step 21");
  CHECK(rig.state() == later);
  CHECK(rig.debugger.patcher().last_edit() == "asm $0000");
}

TEST_CASE("A patch that does not fit changes nothing") {
  ConsoleRig rig;
  CHECK_THROWS_WITH(rig("patch 3FFF 1 2"), contains("$4000 is not in ROM"));
  CHECK_THROWS_WITH(rig("patch 4C00 1"), contains("poke"));
  CHECK_THROWS_WITH(rig("patch palette:31 1 2"), contains("32 bytes"));
  CHECK_THROWS_WITH(rig("patch music:0 1"), contains("tiles, sprites"));
  CHECK_THROWS_WITH(rig("asm 0000 nop : ld q,1"), contains("no instruction"));
  CHECK(rig.debugger.patcher().changes().empty());
}

TEST_CASE("asm warns of what is left of an instruction, and keeps an equal one") {
  ConsoleRig rig(chips_with({0xED, 0x4C, 0x21, 0x34, 0x12}));
  rig("asm 0000 neg");
  CHECK(rig.debugger.patcher().changes().empty());
  CHECK_THAT(rig("asm 0002 xor a"), contains("left at $0003: 2 bytes"));
  rig("asm 4C00 spin: jr spin");
  CHECK(rig.value("{spin}") == 0xFE18);
}

TEST_CASE("asm writes data as it is given, however that is spelled") {
  ConsoleRig rig(chips_with({0xED, 0x4C}));
  const std::string data = GENERATE("db $ED,$44", "DEFB $ED,$44", "dw $44ED", "here: db $ED,$44");
  CHECK_THAT(rig("asm 0000 " + data), contains("db $ED,$44"));
  CHECK(rig.value("{0}") == 0x44ED);
}

TEST_CASE("A quoted # is a character, and a later one begins a remark") {
  ConsoleRig rig;
  rig("asm 0100 cp '#' # Is it a hash?");
  CHECK(rig.value("{0100}") == 0x23FE);
}

TEST_CASE("patch says when it has taken an address as decimal") {
  ConsoleRig rig;
  CHECK_THAT(rig("patch 100 1"), contains("100 is $0064"));
  CHECK_THAT(rig("unpatch 100"), contains("100 is $0064"));
  CHECK_THAT(rig("patch tiles:10 1"), contains("10 is $000A"));
  CHECK(rig("patch 0100 1").empty());
}

TEST_CASE("Patches go through the daughterboard's scrambling") {
  ConsoleRig rig(random_chips(3, board::Wiring::Daughterboard));
  // The main board, one of the forty patches, U7, U5, and both halves of U6.
  for (const u16 address : std::vector<u16>{0x0100, 0x0411, 0x3456, 0x8345, 0x8ABC, 0x9123}) {
    const auto wanted = static_cast<u8>(rig.session.machine().peek(address) + 0x35);
    rig(fmt::format("patch ${:04X} {}", address, wanted));
    CHECK(rig.session.machine().peek(address) == wanted);
  }
  CHECK(patch::count_bytes(rig.debugger.patcher().changes()) == 6);
  CHECK(rig.debugger.patcher().original_at(0x8009)); // Where U5 keeps the byte of 0411.

  rig("asm 4C00 ld a,(0038); set pc 4C00; step");
  REQUIRE_FALSE(rig.state().decoder_on);
  const auto hidden = static_cast<u8>(rig.value("[3456]") + 1);
  rig(fmt::format("patch 3456 {}", hidden));
  CHECK(rig.debugger.patcher().chips().program[0x3456] == hidden);
  CHECK_THAT(rig("patches"), contains("main:$3456"));
}

} // namespace waka::test
