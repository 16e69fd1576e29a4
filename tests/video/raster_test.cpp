// Pictures of memory that holds still.
#include "screen.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace waka::video {
namespace {

/// Colour n paints pen 3 with ink n. Tile 1 and sprite 1 are solid; tile 2 and sprite 2 have only
/// their first pixel.
GraphicsChips block_chips() {
  GraphicsChips chips;
  for (Ink ink = 0; ink < 16; ++ink) {
    chips.colours[4 * ink + 3] = ink;
  }
  std::fill_n(&chips.tiles[16], 16, 0xFF);
  std::fill_n(&chips.sprites[64], 64, 0xFF);
  chips.tiles[2 * 16 + 8] = chips.sprites[2 * 64 + 8] = 0x88;
  return chips;
}

constexpr u8 solid_sprite = 1 << 2;
constexpr u8 dot_sprite = 2 << 2;

struct StillScreen {
  GraphicsChips chips = block_chips();
  VideoMemory memory;
  Raster raster;
  ShownTiles shown;

  void place(unsigned sprite, u8 attribute, u8 colour, u8 across, u8 along) {
    memory[0x4FF0 + 2 * sprite] = attribute;
    memory[0x4FF1 + 2 * sprite] = colour;
    memory[0x5060 + 2 * sprite] = across;
    memory[0x5061 + 2 * sprite] = along;
  }

  /// Draws the next frame, in both ways.
  void draw() {
    const Graphics graphics(chips);
    const Tick end = raster.drawn_until + t_states_per_frame;
    Raster in_bulk = raster;
    in_bulk.draw_until(end, memory.scene(graphics), shown);
    raster.scan_until(end, memory.scene(graphics));
    REQUIRE((in_bulk == raster));
  }

  int at(unsigned x, unsigned line) const { return raster.picture[line * 288 + x]; }
  auto count(Ink ink) const { return std::ranges::count(raster.picture, ink); }
};

TEST_CASE_METHOD(StillScreen, "flip turns the tiles over, and leaves the sprites") {
  memory[0x43C2] = 2;
  memory[0x47C2] = 5;
  place(1, dot_sprite, 6, 100, 100);
  draw();
  CHECK(at(0, 0) == 5);
  CHECK(at(172, 70) == 6);

  memory[0x5003] = 1;
  draw();
  CHECK(at(287, 223) == 5);
  CHECK(count(5) == 1);
  CHECK(at(172, 70) == 6);
}

TEST_CASE_METHOD(StillScreen, "disputed: sprites 1 to 6 show, and 0 and 7 do not") {
  for (u8 sprite = 0; sprite < 8; ++sprite) {
    place(sprite, solid_sprite, sprite + 1, 100, low_byte(40 + 20U * sprite));
  }
  draw();
  for (u8 sprite = 0; sprite < 8; ++sprite) {
    CHECK(count(sprite + 1) == (sprite == 0 || sprite == 7 ? 0 : 256));
  }
}

TEST_CASE_METHOD(StillScreen, "disputed: sprites 1 and 2 land one line later than the rest") {
  const unsigned sprite = GENERATE(range(1U, 7U));
  place(sprite, dot_sprite, 1, 50, 72);
  draw();
  CHECK(at(200, sprite <= 2 ? 20 : 19) == 1);
}

TEST_CASE_METHOD(StillScreen, "disputed: a sprite starts at 272 - Q, and wraps within 16 to 271") {
  place(3, solid_sprite, 1, 31, 5);
  draw();
  for (unsigned x = 0; x < 288; ++x) {
    CAPTURE(x);
    CHECK(at(x, 0) == ((x >= 267 && x <= 271) || (x >= 16 && x <= 26) ? 1 : 0));
  }
}

TEST_CASE_METHOD(StillScreen, "a sprite is cut off by the first and the last line") {
  place(3, solid_sprite, 1, 20, 100);
  place(4, solid_sprite, 2, 252, 100);
  place(5, solid_sprite, 3, 0, 100);
  place(6, solid_sprite, 3, 15, 100);
  draw();
  CHECK(count(1) == 5 * 16);
  CHECK(count(2) == 3 * 16);
  CHECK(count(3) == 0);
}

TEST_CASE_METHOD(StillScreen, "bit 0 mirrors a sprite along the beam, and bit 1 across it") {
  const unsigned mirror = GENERATE(range(0U, 4U));
  place(3, low_byte(dot_sprite | mirror), 1, 131, 172);
  draw();
  CHECK(at(100 + 15 * (mirror % 2), 100 + 15 * (mirror / 2)) == 1);
  CHECK(count(1) == 1);
}

TEST_CASE_METHOD(StillScreen, "the lower sprite is in front, and all are in front of tiles") {
  std::fill_n(&memory[0x4000], 0x400, 1);
  std::fill_n(&memory[0x4400], 0x400, 9);
  for (u8 sprite = 1; sprite <= 6; ++sprite) {
    place(sprite, solid_sprite, sprite, 131, low_byte(172U - sprite));
  }
  draw();
  CHECK(at(100, 105) == 9);
  for (int sprite = 1; sprite <= 6; ++sprite) {
    CHECK(at(115 + sprite, 105) == sprite);
  }
}

TEST_CASE_METHOD(StillScreen, "ink 0 is transparent, whichever pen has it") {
  chips.colours[4 * 16] = 7;        // Colour 16 paints pen 0,
  chips.colours[4 * 16 + 3] = 0xF0; // and not pen 3.
  place(3, dot_sprite, 16, 131, 172);
  place(4, solid_sprite, 4, 131, 172);
  draw();
  CHECK(at(100, 100) == 4);
  CHECK(count(7) == 255);
}

} // namespace
} // namespace waka::video
