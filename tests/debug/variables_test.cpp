// Finding a variable, following it and holding it.
#include "debug/console_rig.hpp"
#include "debug/variables/cells.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

namespace waka::debug {
namespace {

using test::contains;

std::vector<u16> candidates(test::ConsoleRig& rig, std::string_view commands) {
  rig(commands);
  return rig.debugger.inspector().search().stage()->candidates;
}

TEST_CASE("a search narrows RAM by value and by change") {
  const auto [test, found] = GENERATE(table<std::string, std::vector<u16>>({
      {"6", {0x4C20}},
      {"value $06", {0x4C20}},
      {"changed", {0x4C20, 0x4C21, 0x4C23, 0x4C24}},
      {"unchanged; search > 0", {0x4C22}},
      {"greater", {0x4C20, 0x4C24}},
      {"less", {0x4C21, 0x4C23}},
      {"less by 1", {0x4C21, 0x4C24}},
      {"greater by 1", {0x4C20}},
      {">=6; search != 255", {0x4C20}},
      {"less than 5; search changed; search undo; search greater than 2", {0x4C21}},
      {"word $0406", {0x4C20}},
      {"bcd 406", {0x4C20}},
      {"bcd6 50406", {0x4C20}},
  }));
  CAPTURE(test);
  test::ConsoleRig rig;
  rig("poke 4C20 5 5 5 5 0; search new; poke 4C20 6 4 5 1 255");
  CHECK(candidates(rig, "search " + test) == found);
}

TEST_CASE("words and BCD are compared as whole numbers") {
  test::ConsoleRig rig;
  CHECK(candidates(rig, "poke 4C20 $FF 1; search word; poke 4C20 1 2; search greater by 2") ==
        std::vector<u16>{0x4C20});
  CHECK(candidates(rig, "poke 4C20 $90 0; search bcd 90; poke 4C20 $10 1; search bcd 110") ==
        std::vector<u16>{0x4C20});
  CHECK(candidates(rig, "poke 4C20 $90 1; search greater by 80") == std::vector<u16>{0x4C20});
  CHECK(candidates(rig, "poke 4C20 $9A; search changed").empty());
}

TEST_CASE("the history says at once what fell by one, and where it went") {
  test::ConsoleRig rig(session::Program{romset::bundled_game()});
  rig("level 1; until write lives; frame 2");
  const Value frame = rig.value("frame");
  const board::State before = rig.state();
  CHECK_THAT(rig(fmt::format("search less by 1 between {} and frame", frame - 2)),
             contains(" lives ") && contains("2, was 3"));
  CHECK(candidates(rig, "search unchanged between 300 900; search 3 between 1 300") ==
        std::vector{static_cast<u16>(rig.value("lives"))});
  CHECK_THAT(rig("plot lives"), contains(fmt::format("{:>8}      2  |", frame - 1)));
  CHECK(rig.state() == before);
}

TEST_CASE("a plot follows the history when that changes") {
  test::ConsoleRig rig;
  rig("frame 150; plot frame_count; plot {4C00} >> 8");
  CHECK_THAT(rig("goto 100; poke frame_count 7; frame 40; plot frame_count"),
             contains("Plot 1: [frame_count] is 0 to 97 in frames 1 to 140"));
  rig("poke frame_count 200; plot frame_count");
  const Plot& plot = rig.debugger.inspector().plots().front();
  for (u64 frame = 1; frame <= 140; ++frame) {
    REQUIRE(plot.changes_in(frame, frame).back().value ==
            rig.timeline.revisit(history::start_of_frame(frame))
                .machine()
                .peek(test::scribbler::frame_count));
  }
  rig("unplot 1");
  CHECK(rig.debugger.inspector().plots().front().title() == "{4C00} >> 8");
}

TEST_CASE("a string of bytes is found in ROM and RAM, and not again in their mirrors") {
  test::ConsoleRig rig;
  rig("poke 4C20 65 35 66");
  CHECK(rig("search bytes 3A 00 ?? 86 $80") == "1 place for $3A $00 ?? $86 $80\n  $0300 leaf\n");
  CHECK(rig("search \"A#B\" # a remark") == "1 place for $41 $23 $42\n  $4C20 last_tile+31\n");
}

TEST_CASE("a frozen byte holds at every step, and the history is exact") {
  test::ConsoleRig rig;
  rig("frame 3");
  const board::State before = rig.state();
  rig("step; freeze $CC00 9");
  CHECK(rig.session.assisted());
  std::vector<board::State> states;
  for (int step = 0; step < 30; ++step) {
    states.push_back(rig.state());
    rig("step");
    REQUIRE(rig.value("[frame_count]") == 9);
  }
  for (; !states.empty(); states.pop_back()) {
    rig("back");
    REQUIRE(rig.state() == states.back());
  }
  rig("back");
  CHECK(rig.state() == before);
  rig("frame 40");
  const board::State end = rig.state();
  CHECK(rig.value("[frame_count]") == 9);

  test::ConsoleRig other;
  other.session.load_replay(rig.session.save_replay(), "frozen");
  other("frame 43");
  CHECK(other.state() == end);
  CHECK_FALSE(other.timeline.desync());

  rig("unfreeze frame_count; frame 2");
  CHECK(rig.value("[frame_count]") == 11);
}

TEST_CASE("a pixel is traced to the tile or sprite that the video circuit drew there") {
  board::Machine machine(test::random_chips(9));
  machine.set_sprites(GENERATE(6U, 8U));
  test::Random random(3);
  for (const auto& [first, end] :
       {std::pair(0x4000, 0x4800), std::pair(0x4FF0, 0x5000), std::pair(0x5060, 0x5070)}) {
    for (int address = first; address < end; ++address) {
      machine.poke(static_cast<u16>(address), random.byte());
    }
  }
  machine.poke(0x5003, GENERATE(u8{0}, u8{1}));
  machine.redraw();
  int sprites = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const unsigned x = random.below(video::upright_width);
    const unsigned y = random.below(video::upright_height);
    const Drawn front = drawn_at(machine, x, y).front();
    if (!front.sprite && trial % 40 != 0) {
      continue;
    }
    sprites += front.sprite ? 1 : 0;
    // Some other colour in its cell changes the pixel.
    board::Machine changed = machine;
    bool differs = false;
    for (u8 colour = 0; colour < video::colour_count && !differs; ++colour) {
      changed.poke(front.cells[1].address, colour);
      changed.redraw();
      differs = video::upright_ink(changed.picture(), x, y) !=
                video::upright_ink(machine.picture(), x, y);
    }
    CAPTURE(x, y);
    REQUIRE(differs);
    REQUIRE((x - front.left < unsigned(front.size) && y - front.top < unsigned(front.size)));
  }
  CHECK(sprites > 20);
}

TEST_CASE("a dump has a text column, and shows the registers as they were written") {
  test::ConsoleRig rig;
  rig("poke 4C20 72 105 0; poke 5003 1; poke 5055 $2F; poke 5062 $C8");
  CHECK(rig("dump 4C20 3") == fmt::format("{:<53}  Hi.\n", "4C20  48 69 00"));
  CHECK_THAT(rig("dump 5002 2; dump 5055 1; dump 5062 1"),
             contains("5002  00 01 ") && contains("5055  0F ") && contains("5062  C8 ") &&
                 contains("(as written)"));
  CHECK_THAT(test::ConsoleRig()("pixel 8 16"), contains("Tile (1, 2)") && contains("who $4380"));
}

TEST_CASE("a mistaken search, freeze, plot or note is refused, and changes nothing") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {"search changed", "nothing to compare"},
      {"search 256", "0 to 255"},
      {"search less between 1 9", "from 1 to 3"},
      {"search less between 1", "two frames"},
      {"search changed by 1", "'greater' or 'less'"},
      {"search bytes 100", "not a byte"},
      {"search \"A", "closing quote"},
      {"search undo", "no search"},
      {"freeze leaf 1", "not in RAM"},
      {"freeze 4C00 256", "0 to 255"},
      {"unfreeze 4C00", "not frozen"},
      {"plot nothing", "no register or symbol"},
      {"unplot 1", "no plot"},
      {"pixel 224 0", "0 to 223"},
      {"arguments leaf", "what follows"},
      {"words $FFFF", "cannot begin"},
      {"data 5..4", "backwards"},
  }));
  test::ConsoleRig rig;
  rig("frame 2; back");
  CHECK_THROWS_WITH(rig(line), contains(cause));
  CHECK(rig.timeline.has_future());
  CHECK(rig.debugger.inspector().search().stage() == nullptr);
  CHECK(rig.debugger.workspace().size() == 0);
}

} // namespace
} // namespace waka::debug
