// The program in roms/diagnostic, on our board and on MAME's.
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/mame.hpp"
#include "support/process.hpp"
#include "support/programs.hpp"

namespace waka::test {
namespace {

using Lines = std::vector<std::string>;

/// Rows of the screen as text, with single spaces. The font's codes are ASCII.
Lines text_on(const Ram& ram, unsigned first_row, unsigned rows) {
  Lines lines;
  for (unsigned row = first_row; row < first_row + rows; ++row) {
    std::string tiles;
    for (unsigned column = 0; column < 28; ++column) {
      tiles += static_cast<char>(ram[video::upright_tile_offset(column, row)]);
    }
    std::string& line = lines.emplace_back();
    for (const std::string_view word : base::words(tiles)) {
      line.append(line.empty() ? "" : " ").append(word);
    }
  }
  return lines;
}

/// The frames by which each page is complete, with start 1 pressed as soon as the first is.
constexpr unsigned first_page_done = 100;
constexpr unsigned second_page_done = 170;

MameJob turning_the_page() {
  MameJob job{.frames = second_page_done, .picture_interval = second_page_done};
  job.controls.resize(first_page_done);
  job.controls.push_back(board::control::start1);
  return job;
}

board::Machine run_diagnostic(const MameJob& job, bool bus_waits) {
  board::Machine machine(bundled_chips("diagnostic"));
  machine.set_bus_waits(bus_waits);
  for (unsigned i = 0; i < job.frames; ++i) {
    machine.set_controls(i < job.controls.size() ? job.controls[i] : 0);
    machine.run_frame();
  }
  return machine;
}

/// Which of the eight places on the second page hold a sprite.
std::string sprites_shown(const base::Image& picture) {
  std::string shown;
  for (unsigned sprite = 0; sprite < 8; ++sprite) {
    if (picture.pixels[152 * picture.width + 27 + 24 * sprite] != 0) {
      shown += std::to_string(sprite);
    }
  }
  return shown;
}

TEST_CASE("the diagnostic's chips are what its sources build") {
  if (!find_program("python3") || !find_program("pasmo")) {
    SKIP("python3 or pasmo is missing");
  }
  const Finished built = run_program({"python3", "-B", source_path("roms/tools/build.py").string(),
                                      source_path("roms/diagnostic").string(), "--check"});
  INFO(built.err);
  CHECK(built.status == 0);
}

TEST_CASE("the board passes the diagnostic's checks") {
  const Ram ram = ram_of(run_diagnostic({.frames = first_page_done}, GENERATE(true, false)));
  CHECK(text_on(ram, 5, 11) == Lines{"WATCHDOG OK", "ROM MIRROR OK", "TILE RAM OK", "COLOUR RAM OK",
                                     "WORK RAM OK", "RAM MIRRORS OK", "PORT MIRRORS OK",
                                     "INTERRUPT HELD OK", "INTERRUPT MASK OK",
                                     "INTERRUPT VECTOR OK", "FRAME LENGTH OK"});
  CHECK(text_on(ram, 17, 3) == Lines{"IN0 11111111", "IN1 11111111", "DSW 11001001"});
}

TEST_CASE("the diagnostic finds a faulty board") {
  board::Chips chips = bundled_chips("diagnostic");
  chips.wiring = board::Wiring::A15;
  board::Machine machine(chips);
  for (unsigned frame = 0; frame < 2 * first_page_done; ++frame) {
    machine.poke(0x50C0, 0); // The watchdog never bites.
    machine.run_frame();
  }
  CHECK(text_on(ram_of(machine), 5, 3) == Lines{"WATCHDOG BAD", "ROM MIRROR BAD", "TILE RAM OK"});
}

TEST_CASE("the diagnostic's first page has the same RAM and pixels in MAME") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  MameJob job{.frames = 400, .switches = {.dsw = 0x36, .cocktail = true}};
  job.controls.resize(first_page_done);
  for (Random random(1); job.controls.size() < job.frames;) {
    job.controls.push_back(static_cast<u16>(random.below(0x8000) & ~board::control::start1));
  }
  board::Machine machine(bundled_chips("diagnostic"));
  CHECK_THAT(first_difference(machine, job, run_mame(*mame, machine.roms().chips(), job)),
             Catch::Matchers::Equals(""));
}

TEST_CASE("the diagnostic's second page shows our answers to the open questions") {
  const board::Machine machine = run_diagnostic(turning_the_page(), true);
  CHECK(text_on(ram_of(machine), 5, 7) ==
        Lines{"WATCHDOG EDGES 000E", "LAPS READING 083B", "LAPS WRITING 0897", "READ 4800 00BF",
              "READ 50C0 00BF", "IN 00FF", "VECTOR ON PORT 1 0001"});
  CHECK(sprites_shown(base::upright_image(machine)) == "123456");
}

TEST_CASE("the diagnostic's second page shows where MAME answers differently") {
  const auto mame = find_program("mame");
  if (!mame) {
    SKIP("MAME is not installed");
  }
  const MameFrame last =
      run_mame(*mame, bundled_chips("diagnostic"), turning_the_page()).frames.back();
  CHECK(text_on(last.ram, 5, 7) == Lines{"WATCHDOG EDGES 000F", "LAPS READING 0897",
                                         "LAPS WRITING 0897", "READ 4800 00BF", "READ 50C0 0000",
                                         "IN 0000", "VECTOR ON PORT 1 0000"});
  CHECK(sprites_shown(*last.picture) == "01234567");
  CHECK(text_on(ram_of(run_diagnostic(turning_the_page(), false)), 6, 2) ==
        text_on(last.ram, 6, 2));
}

} // namespace
} // namespace waka::test
