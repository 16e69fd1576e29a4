// Any bytes as ROMs, and any bytes as RAM.
#include "fuzz/onlookers.hpp"
#include "fuzz/target.hpp"
#include "game/glimmer.hpp"
#include "support/programs.hpp"

namespace waka::fuzz {
namespace {

/// The input is a wiring, and then a pattern that fills every chip.
void fuzz_roms(std::string_view input) {
  if (input.size() < 2) {
    return;
  }
  board::Chips chips{static_cast<board::Wiring>(static_cast<u8>(input.front()) % 3)};
  const auto pattern = base::bytes_of(input.substr(1));
  auto& graphics = chips.graphics;
  for (std::span<u8> chip : std::initializer_list<std::span<u8>>{
           chips.program, chips.upper_program, graphics.tiles, graphics.sprites, graphics.palette,
           graphics.colours, chips.waveforms}) {
    while (!chip.empty()) {
      const auto part = pattern.first(std::min(pattern.size(), chip.size()));
      std::ranges::copy(part, chip.begin());
      chip = chip.subspan(part.size());
    }
  }
  history::Timeline timeline{board::Machine(chips)};
  run_briefly(timeline);
}

Seeds rom_seeds() {
  test::Code code = test::frame_paced_program();
  for (const unsigned address : {0x5001U, 0x5003U, 0x5055U, 0x5051U, 0x5062U, 0x4FF2U, 0x4040U}) {
    code.store(address, 0x0F);
  }
  code.add({test::next_frame});
  base::Bytes noise(200);
  test::Random(1).fill(noise);
  return {'\0' + std::string(base::text_of(code.bytes())), '\1' + std::string(base::text_of(noise)),
          '\2' + std::string(base::text_of(noise))};
}

/// The input picks a profile, and then has groups of four bytes that each fill a stretch of RAM in
/// a game that is under way: an offset, a length and a value. The value FF stands for noise.
void fuzz_ram(std::string_view input) {
  static const std::array profiles{test::glimmer_profile(), std::make_shared<const game::Profile>(
                                                                game::built_in_profile("pacman"))};
  if (input.empty()) {
    return;
  }
  board::State state = game_in_play().state();
  const std::array<std::span<u8>, 4> rams{state.work_ram, state.work_ram, state.tile_ram,
                                          state.colour_ram};
  test::Random random(static_cast<u8>(input.front()));
  for (auto rest = base::bytes_of(input.substr(1)); rest.size() >= 4; rest = rest.subspan(4)) {
    const u16 offset = make_word(rest[0], rest[1]);
    for (unsigned i = 0; i <= rest[2]; ++i) {
      rams.at(offset / 0x400 % 4)[(offset + i) % 0x400] = rest[3] == 0xFF ? random.byte() : rest[3];
    }
  }
  board::Machine machine = game_in_play();
  machine.restore(state);
  look_on(profiles.at(input.front() & 1), machine);
}

/// Noise in each part of work RAM in turn, with the rest left as a game in play would have it.
Seeds ram_seeds() {
  const auto fill = [](unsigned offset, u8 more, u8 value) {
    return std::string(base::text_of(std::array{high_byte(offset), low_byte(offset), more, value}));
  };
  const std::string original_in_play = fill(0x200, 0, 3) + fill(0x204, 0, 3);
  Seeds seeds{'\0' + fill(0x900, 0xFF, 0xFF), '\1' + fill(0x100, 0xFF, 0xFF) + original_in_play};
  for (unsigned offset = 0; offset < 0x200; offset += 0x20) {
    seeds.push_back('\0' + fill(offset + 8, 0x1F, 0xFF));
  }
  return seeds;
}

} // namespace

std::vector<Target> machine_targets() {
  return {{"roms", fuzz_roms, rom_seeds}, {"ram", fuzz_ram, ram_seeds}};
}

} // namespace waka::fuzz
