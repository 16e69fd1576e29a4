#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"

#include <algorithm>

namespace waka::test {
namespace {

constexpr u16 decoder_witness = 0x3000;
constexpr unsigned frames_per_sweep = 64;

/// For each ROM address, touches `trap`, makes the access, and notes A and the byte at
/// `decoder_witness` in video RAM. That shows what was read, and whether the decoder switched.
void add_sweep(Code& code, u16 trap, u8 access) {
  const auto jump_back = [&](u8 opcode, unsigned to) {
    code.add({opcode, low_byte(to - code.size() - 2)});
  };
  code.add(0x21, 0x0000); // LD HL,0
  const unsigned each_frame = code.size();
  code.add({next_frame}).add(0x11, 0x4000); // LD DE,4000
  const unsigned each_address = code.size();
  code.add(0x3A, trap).add({access, 0x12, 0x13});          // LD A,(trap); access; LD (DE),A; INC DE
  code.add(0x3A, decoder_witness).add({0x12, 0x13, 0x23}); // The same again; INC HL
  code.add({0xCB, 0x52});                                  // BIT 2,D: 512 addresses are done.
  jump_back(0x28, each_address);
  code.add({0xCB, 0x74}); // BIT 6,H: the shared bus is next.
  jump_back(0x28, each_frame);
  code.add({0x7C, 0xC6, 0x40, 0x67}); // H += 40
  jump_back(0x30, each_frame);
}

TEST_CASE("every ROM address and trap of a daughterboard or an A15 bootleg acts as in MAME") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  const board::Wiring wiring = GENERATE(board::Wiring::Daughterboard, board::Wiring::A15);
  Code code = frame_paced_program();
  for (const u16 trap : std::array<u16, 2>{0x3FF8, 0x3FF0}) {
    add_sweep(code, trap, 0x7E); // LD A,(HL)
    add_sweep(code, trap, 0x77); // LD (HL),A
  }
  board::Chips chips = chips_with(code.add({0xF3, 0x76}), random_chips(1, wiring)); // DI; HALT
  if (wiring == board::Wiring::A15) {
    std::ranges::fill(std::span(chips.upper_program).last(0x2000),
                      0); // MAME's set has no chips here.
  }
  board::Machine machine(chips, board::no_outputs);
  if (wiring == board::Wiring::Daughterboard) {
    REQUIRE(machine.peek(decoder_witness) != chips.program[decoder_witness]);
  }
  const MameJob job{.frames = 4 * frames_per_sweep + 2, .picture_interval = 0};
  CHECK_THAT(first_difference(machine, job, run_mame(*mame, chips, job)),
             Catch::Matchers::Equals(""));
  CHECK(machine.state().cpu.registers.pc == code.size());
}

} // namespace
} // namespace waka::test
