#include "romset/assemble.hpp"
#include "romset/identify.hpp"
#include "romset/plus_cipher.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"

namespace waka::test {
namespace {

constexpr unsigned bytes_per_frame = 0x400;

/// Copies the whole program to video RAM, a part in each frame.
Code copy_rom_to_screen() {
  Code code = frame_paced_program();
  code.add(0x21, 0x0000); // LD HL,0
  for (unsigned copied = 0; copied < 0x4000; copied += bytes_per_frame) {
    code.add({next_frame}).add(0x11, 0x4000);          // LD DE,4000
    code.add(0x01, bytes_per_frame).add({0xED, 0xB0}); // LD BC,bytes_per_frame; LDIR
  }
  return code.add({0xF3, 0x76}); // DI; HALT
}

u8 encrypt_plus(u16 address, u8 plain) {
  u8 stored = 0;
  while (stored < 0xFF && romset::decrypt_plus(address, stored) != plain) {
    ++stored;
  }
  return stored;
}

/// What the loader makes of these chips under the file names of Pac-Man Plus.
board::Chips load_as_plus(const board::Chips& stored) {
  romset::Contents contents;
  for (const auto& [name, bytes] : mame_files(stored, "pacplus")) {
    contents.add(name, bytes);
  }
  const romset::Identification identified = identify(contents, {}, romset::Catalogue::standard());
  REQUIRE(identified.playable());
  return assemble(*identified.playable()).chips;
}

TEST_CASE("every byte of a Pac-Man Plus program is decrypted as in MAME") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  const Code code = copy_rom_to_screen();
  board::Chips stored = chips_with(code, random_chips(2, board::Wiring::Plain));
  for (unsigned address = 0; address < code.size(); ++address) {
    stored.program[address] = encrypt_plus(static_cast<u16>(address), stored.program[address]);
  }
  board::Machine machine(load_as_plus(stored), board::no_outputs);
  const MameJob job{
      .frames = 0x4000 / bytes_per_frame + 2, .picture_interval = 0, .set = "pacplus"};
  CHECK_THAT(first_difference(machine, job, run_mame(*mame, stored, job)),
             Catch::Matchers::Equals(""));
  CHECK(machine.state().cpu.registers.pc == code.size());
}

} // namespace
} // namespace waka::test
