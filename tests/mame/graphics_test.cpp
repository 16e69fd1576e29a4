#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/programs.hpp"

namespace waka::test {
namespace {

constexpr unsigned shuffled_frames = 256;

/// In each VBLANK, copies noise from the top of ROM over the sprites and an eighth of a
/// kilobyte of video RAM, and flips the screen or not. So each byte of video RAM changes 16 times.
board::Chips shuffling_program(u32 seed, unsigned sprites) {
  Random random(seed);
  Code code = frame_paced_program();
  const auto copy_noise = [&](unsigned address, unsigned length) {
    code.add(0x21, 0x3000 + random.below(0xF00)).add(0x11, address).add(0x01, length);
    code.add({0xED, 0xB0}); // LD HL; LD DE; LD BC; LDIR
  };
  for (unsigned frame = 0; frame < shuffled_frames; ++frame) {
    copy_noise(0x4000 + 0x80 * (frame % 16), 0x80);
    copy_noise(0x4FF8 - sprites, 2 * sprites);
    copy_noise(0x5068 - sprites, 2 * sprites);
    code.store(0x5003, random.byte()).add({next_frame});
  }
  return chips_with(code.spin(), random_chips(seed));
}

TEST_CASE("random tiles, sprites and colours have the same pixels in MAME, flipped and not") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  board::Machine machine(shuffling_program(1, 6));
  const MameJob job{.frames = shuffled_frames};
  MameResult result = run_mame(*mame, machine.roms().chips(), job);
  const board::Machine at_power_on = machine;
  CHECK_THAT(first_difference(machine, job, result), Catch::Matchers::Equals(""));

  // The comparison notices a single bit.
  result.frames[4].picture->pixels[2 * 224 + 1] ^= 1;
  machine = at_power_on;
  CHECK_THAT(first_difference(machine, job, result), contains("frame 5: column 1 of row 2"));
  result.frames[2].ram[0xFFF] ^= 1;
  machine = at_power_on;
  CHECK_THAT(first_difference(machine, job, result), contains("frame 3: 4FFF holds"));
}

TEST_CASE("with eight sprites, 0 and 7 have the same pixels in MAME") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  board::Machine six(shuffling_program(2, 8));
  const MameJob job{.frames = shuffled_frames};
  const MameResult result = run_mame(*mame, six.roms().chips(), job);
  for (const board::Shortcuts shortcuts : {board::Shortcuts{}, board::no_shortcuts}) {
    board::Machine eight = six;
    eight.set_sprites(8);
    eight.set_shortcuts(shortcuts);
    CHECK_THAT(first_difference(eight, job, result), Catch::Matchers::Equals(""));
  }
  CHECK_THAT(first_difference(six, job, result), contains("column"));
}

} // namespace
} // namespace waka::test
