// What the owner of a cabinet sees: the attract mode, coins, switches and two players.
#include "glimmer/cabinet.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <vector>

namespace waka::test::glimmer {

using board::LatchBit;
namespace control = board::control;

TEST_CASE("The title takes turns with a demo that scores nothing") {
  Cabinet cabinet;
  cabinet.run(90);
  CHECK_THAT(cabinet.text_in_row(11), contains("FLIT THE BAT"));
  CHECK_THAT(cabinet.text_in_row(27), contains("INSERT  COIN"));
  cabinet.run_until(Step::Playing);
  cabinet.run_until(Step::Title);
  CHECK(cabinet.mode() == Mode::Attract);
  CHECK(cabinet.byte("dots_eaten") > 30);
  CHECK(cabinet.decimal("high_score") == 0);
}

TEST_CASE("A coin ends the demo, and the title then waits for a start button") {
  Cabinet cabinet;
  cabinet.run_until(Step::Playing);
  cabinet.press(control::coin);
  cabinet.run(2000);
  CHECK(cabinet.mode() == Mode::Credit);
  CHECK(cabinet.step() == Step::Title);
  CHECK_THAT(cabinet.text_in_row(35), contains("CREDIT 01"));
  CHECK(cabinet.machine.state().latched(LatchBit::Start1Lamp));
  CHECK_FALSE(cabinet.machine.state().latched(LatchBit::Start2Lamp));

  cabinet.press(control::start2);
  CHECK(cabinet.mode() == Mode::Credit);
  cabinet.press(control::start1);
  CHECK(cabinet.mode() == Mode::Game);
  CHECK(cabinet.byte("credits") == 0);
}

TEST_CASE("Coins buy credits at the rate that the switches set, and are counted") {
  const auto [dsw, credits] = GENERATE(table<int, int>({{0xC9, 13}, {0xCA, 25}, {0xCB, 7}}));
  Cabinet cabinet(board::Switches{.dsw = static_cast<u8>(dsw)});
  for (int i = 0; i < 6; ++i) {
    cabinet.press(control::coin);
    cabinet.press(control::coin2);
  }
  cabinet.press(control::credit);
  cabinet.run(60);
  CHECK(cabinet.decimal("credits", 1) == credits);
  CHECK(cabinet.machine.state().coins_counted == 12);
}

TEST_CASE("Coins are locked out at 99 credits") {
  Cabinet cabinet;
  cabinet.run(10);
  cabinet.set_byte("credits", 0x98);
  CHECK(cabinet.machine.state().latched(LatchBit::CoinsAccepted));
  cabinet.press(control::coin | control::coin2);
  CHECK(cabinet.decimal("credits", 1) == 99);
  CHECK_FALSE(cabinet.machine.state().latched(LatchBit::CoinsAccepted));
}

TEST_CASE("Only free play starts without a coin") {
  const bool free_play = GENERATE(true, false);
  Cabinet cabinet(free_play ? board::Switches{.dsw = 0xC8} : classic);
  cabinet.run_until(Step::Playing);
  cabinet.press(control::start2);
  CHECK(cabinet.mode() == (free_play ? Mode::Game : Mode::Attract));
}

TEST_CASE("The switches set the number of lives") {
  const auto [dsw, lives] = GENERATE(table<int, int>({{0xC1, 1}, {0xC5, 2}, {0xC9, 3}, {0xCD, 5}}));
  Cabinet cabinet(board::Switches{.dsw = static_cast<u8>(dsw)});
  cabinet.start_game();
  CHECK(cabinet.byte("lives") == lives);
}

TEST_CASE("Two players take turns, each with a level, dots and a score of their own") {
  Cabinet cabinet;
  cabinet.press(control::coin | control::coin2);
  cabinet.press(control::start2);
  cabinet.run_until([&] { return cabinet.step() == Step::Cleared; }, control::rack);

  std::vector<int> turns;
  std::array<int, 2> dots{240, 240};
  while (cabinet.run_until([&] { return cabinet.step() == Step::Playing; }) > 0 &&
         cabinet.mode() == Mode::Game) {
    const int turn = cabinet.byte("turn");
    int& own_dots = dots.at(static_cast<std::size_t>(turn));
    turns.push_back(turn);
    CHECK(cabinet.byte("level") == 1 - turn);
    CHECK(cabinet.count_edible() == own_dots);
    CHECK_FALSE(cabinet.machine.state().latched(LatchBit::Flip));
    cabinet.run_until(Step::Dying);
    own_dots = cabinet.count_edible();
  }
  CHECK(turns == std::vector{0, 1, 0, 1, 0, 1});
  CHECK(cabinet.decimal("score") == 10 * (240 - dots[0]));
  CHECK(cabinet.decimal("score2") == 10 * (240 - dots[1]));
}

TEST_CASE("A cocktail table turns the picture over for player two, who has the other stick") {
  const auto second_turn = [](bool cocktail) {
    Cabinet cabinet(board::Switches{.cocktail = cocktail}, board::Outputs{.sound = false});
    cabinet.press(control::coin | control::coin2);
    cabinet.press(control::start2);
    cabinet.run_until([&] { return cabinet.byte("turn") == 1; });
    cabinet.run_until(Step::Playing);
    cabinet.run(60, cocktail ? control::right2 | control::left : control::right | control::left2);
    return cabinet;
  };
  const Cabinet upright = second_turn(false);
  const Cabinet table = second_turn(true);
  CHECK(table.tile("player_tile").column > 16);

  video::Picture turned_back = table.machine.picture();
  std::ranges::reverse(turned_back);
  CHECK((turned_back == upright.machine.picture()));
}

} // namespace waka::test::glimmer
