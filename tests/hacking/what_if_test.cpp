#include "../debug/console_rig.hpp"
#include "debug/hacking/paint.hpp"
#include "debug/viewers.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

/// Counts frames at 4C00 and, only while the stick is left, at 4C01.
class CountingRig : public ConsoleRig {
public:
  CountingRig() : ConsoleRig(chips_with({})) {
    (*this)("asm 0100 count: ld hl,$4C00 : inc (hl) : inc hl : ld a,(5000) : and 2 : ret nz : "
            "bump: inc (hl) : ret");
    (*this)("asm 0000 ld sp,$4FF0 : im 1 : loop: ld a,1 : ld (5000),a : ld (50C0),a : ei : halt : "
            "call count : jr loop; asm 0038 xor a : ld (5000),a : ret");
    (*this)("frame 40; hold left; frame 10; hold; frame 30");
  }
};

} // namespace

TEST_CASE("What if runs the same inputs again, and finds the first byte that differs") {
  CountingRig rig;
  REQUIRE(rig.value("[4C01]") == 10);
  rig("goto 10; asm bump dec (hl)");
  CHECK_THAT(rig("whatif"),
             contains("diverge in frame 41: $4C01 is $FF, and was $01. $010B bump wrote") &&
                 contains("pictures are the same, to the end of frame 80"));
  CHECK(rig.state().frames_done() == 41);
  CHECK_THAT(rig("frame 39; diff"), contains("$4C01 is $F6, and was $0A"));

  // The second run is an ordinary history.
  const board::State end = rig.state();
  rig.session.load_replay(rig.session.save_replay(), "second");
  rig.session.seek(rig.timeline.latest());
  CHECK_FALSE(rig.timeline.desync());
  CHECK(rig.state() == end);
}

TEST_CASE("Other timing and other return addresses are no parting") {
  CountingRig rig;
  rig("goto 10; asm 0200 push bc : call count : pop bc : jp loop; asm loop+10 jp 0200; step 3; "
      "back");
  CHECK_THAT(rig("whatif"), contains("RAM is the same in both runs"));
  CHECK(rig.value("[4C01]") == 10);
}

TEST_CASE("Edits at several moments, and pokes, all take part") {
  CountingRig rig;
  rig("goto 10; poke 4C01 100; frame 35; asm bump nop");
  CHECK_THAT(rig("whatif"), contains("frame 10: $4C01 is $64, and was $00"));
  rig("goto 81");
  CHECK(rig.value("[4C01]") == 104);
}

TEST_CASE("A byte that is frozen in the past is held through the second run") {
  CountingRig rig;
  rig("goto 10; freeze 4C01 7");
  CHECK_THAT(rig("whatif"), contains("frame 10: $4C01 is $07, and was $00"));
  rig("goto 45; until bump; step");
  CHECK(rig.value("[4C01]") == 7);
  rig("goto 81");
  CHECK(rig.value("[4C01]") == 7);
}

TEST_CASE("A freeze of the first run begins at the same time in the second, whatever its timing") {
  CountingRig rig;
  rig("freeze 4C00 200; frame 20; goto 10");
  rig("asm 0200 ld b,50 : djnz $ : call count : jp loop; asm loop+10 jp 0200");
  CHECK_THAT(rig("whatif"), contains("RAM is the same in both runs, to the end of frame 100"));
  rig("goto 80");
  CHECK(rig.value("[4C00]") == 78);
  rig("goto 101");
  CHECK(rig.value("[4C00]") == 200);
}

TEST_CASE("What if says when it has nothing to compare") {
  CountingRig rig;
  CHECK_THROWS_WITH(rig("patch 0300 1; whatif"), contains("go back"));
  CHECK_THROWS_WITH(rig("diff"), contains("no two runs"));
  CHECK_THROWS_WITH(rig("goto 70; patch 0300 2; frame 20; whatif"), contains("ended in frame"));
}

TEST_CASE("A change of graphics parts only the pictures, which are shown side by side") {
  CountingRig rig;
  rig("goto 20; paint ink 0 7,0,0");
  CHECK_THAT(rig("whatif"), contains("RAM is the same") && contains("first differ in frame 20"));
  const base::Image both = rig.debugger.what_if().pictures();
  REQUIRE(both.width > 2 * video::upright_width);
  CHECK(both.pixels.front() == 0x000000);
  CHECK(both.pixels.back() == 0xFF0000);
}

TEST_CASE("A painted pixel is the one that the video circuit draws there") {
  ConsoleRig rig(chips_with({}));
  rig("paint colour 1 1 1; paint colour 1 2 2; paint colour 1 3 3");
  rig("paint ink 1 7,0,0; paint ink 2 0,7,0; paint ink 3 0,0,3");
  constexpr std::array<u32, 4> rgb{0x000000, 0xFF0000, 0x00FF00, 0x0000FF};
  for (const bool is_sprite : {false, true}) {
    const debug::Figure figure{is_sprite, 1};
    Random random(5);
    std::vector<unsigned> pens(figure.size() * figure.size());
    std::array<std::string, 4> strokes;
    for (unsigned i = 0; i < pens.size(); ++i) {
      pens[i] = random.below(4);
      strokes.at(pens[i]) += fmt::format(" {},{}", i % figure.size(), i / figure.size());
    }
    const char* kind = is_sprite ? "sprite" : "tile";
    rig(fmt::format("paint {} 1 3{}{}", kind, strokes[0], strokes[1]));
    for (unsigned pen = 0; pen < 4; ++pen) {
      rig(fmt::format("paint {} 1 {}{}", kind, pen, strokes.at(pen)));
    }
    const auto sheet = is_sprite ? debug::sprite_sheet : debug::tile_sheet;
    const base::Image drawn = sheet(rig.session.machine().roms().graphics(), 1);
    for (unsigned i = 0; i < pens.size(); ++i) {
      const unsigned x = i % figure.size();
      const unsigned y = i / figure.size();
      REQUIRE(drawn.pixels[y * drawn.width + figure.size() + x] == rgb.at(pens[i]));
      REQUIRE(figure.pen_at(rig.debugger.patcher().chips(), x, y) == pens[i]);
    }
  }
  CHECK_THROWS_WITH(rig("paint tile 1 2 8,0"), contains("from 0 to 7"));
  CHECK_THROWS_WITH(rig("paint tile 1 2 3"), contains("write it as"));
}

} // namespace waka::test
