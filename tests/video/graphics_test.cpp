#include "support/catch.hpp"
#include "video/graphics.hpp"
#include "video/timing.hpp"

#include <algorithm>
#include <vector>

namespace waka::video {
namespace {

std::vector<int> numbers(auto bytes) {
  return {bytes.begin(), bytes.end()};
}

TEST_CASE("a tile's byte holds four pixels, and its second eight bytes come first") {
  GraphicsChips chips;
  chips.tiles[16 * 5 + 8 + 3] = 0b1010'0110;
  chips.tiles[16 * 5 + 3] = 0b0001'1001;
  std::ranges::copy(std::array<Ink, 4>{0xF4, 5, 6, 7}, &chips.colours[4 * 9]);
  const Graphics graphics(chips);
  CHECK(numbers(graphics.tile_line(5, 9, 3)) == std::vector{6, 5, 7, 4, 5, 4, 4, 7});
  CHECK(graphics.tile_line(5, 0xE9, 3) == graphics.tile_line(5, 9, 3));
}

TEST_CASE("a sprite's groups of four pixels lie at 8, 16, 24 and 0") {
  GraphicsChips chips;
  const unsigned line_10 = 64 * 63 + 32 + 2;
  chips.sprites[line_10 + 8] = 0x08;
  chips.sprites[line_10 + 16] = 0x40;
  chips.sprites[line_10 + 24] = 0x22;
  chips.sprites[line_10] = 0x01;
  CHECK(numbers(Graphics(chips).sprite_line(63, 10)) ==
        std::vector{1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1});
}

TEST_CASE("red and green have eight levels") {
  GraphicsChips chips;
  for (std::uint8_t level = 0; level < 8; ++level) {
    chips.palette[level] = level;
    chips.palette[8 + level] = static_cast<std::uint8_t>(level << 3);
  }
  CHECK(Graphics(chips).palette() == Palette{0, 0x210000, 0x470000, 0x680000, 0x970000, 0xB80000,
                                             0xDE0000, 0xFF0000, 0, 0x2100, 0x4700, 0x6800, 0x9700,
                                             0xB800, 0xDE00, 0xFF00});
}

TEST_CASE("disputed: blue's levels are 0, 81, 174 and 255") {
  CHECK(Graphics({.palette = {0x00, 0x40, 0x80, 0xC0}}).palette() == Palette{0, 81, 174, 255});
}

TEST_CASE("the upright screen's rows lie in RAM from right to left") {
  const auto [row, left, right] =
      GENERATE(table<unsigned, unsigned, unsigned>({{0, 0x3DD, 0x3C2},
                                                    {1, 0x3FD, 0x3E2},
                                                    {2, 0x3A0, 0x040},
                                                    {33, 0x3BF, 0x05F},
                                                    {34, 0x01D, 0x002},
                                                    {35, 0x03D, 0x022}}));
  CHECK(upright_tile_offset(0, row) == left);
  CHECK(upright_tile_offset(27, row) == right);
}

TEST_CASE("the first line is the right edge of the upright screen") {
  Picture picture{};
  picture[5] = 1;
  picture[223 * 288 + 287] = 2;
  std::vector<std::uint32_t> rgb(picture.size());
  to_upright_rgb(picture, {0, 0x111111, 0x222222}, std::span<std::uint32_t, 224 * 288>(rgb));
  CHECK(rgb[5 * 224 + 223] == 0x111111);
  CHECK(rgb[287 * 224] == 0x222222);
}

TEST_CASE("disputed: a line is 384 dots, and a frame 264 lines") {
  CHECK(beam_at(0) == Beam{224, -72});
  CHECK(beam_at(191) == Beam{224, 310});
  CHECK(beam_at(192) == Beam{225, -72});
  CHECK(beam_at(40 * 192 + 36) == Beam{0, 0});
  CHECK(beam_at(50'688 - 13) == Beam{223, 286});
  CHECK(beam_at(50'688) == beam_at(0));
}

} // namespace
} // namespace waka::video
