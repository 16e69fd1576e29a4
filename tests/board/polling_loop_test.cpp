#include "board/polling_loop.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace waka::board {
namespace {

/// Whether the loop at address 0 is marked, with this jump at its end.
bool marked(test::Code body, const test::Code& jump) {
  const auto end = static_cast<u16>(body.size());
  return closes_polling_loop(Roms(test::chips_with(body.add(jump))).image(true), end);
}

TEST_CASE("loops that only wait are marked") {
  CHECK(marked({}, {0x18, 0xFE}));                                   // JR $
  CHECK(marked({0x32, 0xC0, 0x50}, {0xC3, 0x00, 0x00}));             // LD (50C0),A; JP
  CHECK(marked({0x2A, 0x00, 0x4C, 0x7E, 0xA7}, {0xFA, 0x00, 0x00})); // LD HL,(nn); LD A,(HL); AND A
  CHECK(marked({0xCB, 0x46}, {0x28, 0xFC}));                         // BIT 0,(HL); JR Z
}

TEST_CASE("loops that count, search or call are not") {
  CHECK_FALSE(marked({0x3D}, {0x20, 0xFD}));                   // DEC A; JR NZ
  CHECK_FALSE(marked({0x23, 0xBE}, {0x20, 0xFC}));             // INC HL; CP (HL); JR NZ
  CHECK_FALSE(marked({0xCD, 0x00, 0x10, 0x7E}, {0x18, 0xFA})); // CALL; LD A,(HL); JR
  CHECK_FALSE(marked({0x7E}, {0x18, 0x05}));                   // A jump forwards.
}

} // namespace
} // namespace waka::board
