// The course of a game.
#include "glimmer/bot.hpp"
#include "support/catch.hpp"

namespace waka::test::glimmer {

TEST_CASE("Eating every dot clears a level, in each of the three mazes") {
  Cabinet cabinet;
  cabinet.start_game();
  Bot bot;
  for (int level = 0; level < 3; ++level) {
    CHECK(cabinet.byte("level") == level);
    CHECK(cabinet.count_edible() == 240);
    const int score = cabinet.decimal("score");
    for (int frame = 0; frame < 20'000 && cabinet.step() != Step::Cleared; ++frame) {
      cabinet.set_byte("lives", 3);
      bot.play(cabinet);
    }
    CHECK(cabinet.count_edible() == 0);
    CHECK(cabinet.decimal("score") >= score + 236 * 10 + 4 * 50);
    CHECK(cabinet.run_until(Step::Playing) < 180);
  }
}

TEST_CASE("A death costs a life, and keeps the dots as they were") {
  Cabinet cabinet;
  cabinet.start_game();
  const int start = cabinet.word("player_position");
  Bot bot;
  while (cabinet.byte("dots_eaten") < 40) {
    bot.play(cabinet);
  }
  cabinet.run_until(Step::Dying);
  const Cabinet caught = cabinet;
  bool shares_a_tile = false;
  for (const Hunter hunter : hunters) {
    shares_a_tile =
        shares_a_tile || caught.tile("hunter_tile", hunter) == caught.tile("player_tile");
  }
  CHECK(shares_a_tile);

  cabinet.run_until(Step::Playing);
  CHECK(cabinet.byte("lives") == caught.byte("lives") - 1);
  CHECK(cabinet.word("player_position") == start);
  CHECK(cabinet.count_edible() == 240 - caught.byte("dots_eaten"));
  for (int row = 2; row < 34; ++row) {
    for (int column = 0; column < 28; ++column) {
      REQUIRE(cabinet.code_at({column, row}) == caught.code_at({column, row}));
    }
  }
}

TEST_CASE("The last death ends the game, and leaves the high score") {
  Cabinet cabinet;
  cabinet.start_game();
  cabinet.run_until(Step::GameOver);
  cabinet.run(5);
  const int score = cabinet.decimal("score");
  CHECK(score > 0);
  CHECK(cabinet.byte("lives") == 0);
  CHECK_THAT(cabinet.text_in_row(20), contains("GAME  OVER"));

  cabinet.run_until([&] { return cabinet.mode() == Mode::Attract; });
  cabinet.start_game();
  CHECK(cabinet.decimal("score") == 0);
  CHECK(cabinet.decimal("high_score") == score);
}

TEST_CASE("A high score written to RAM is shown, and stands until it is beaten") {
  Cabinet cabinet;
  cabinet.run_until([&] { return cabinet.mode() != Mode::Boot; });
  cabinet.set_word("high_score", 0x0120);
  cabinet.start_game();
  CHECK_THAT(cabinet.text_in_row(1), contains(" 120 "));
  Bot bot;
  while (cabinet.decimal("score") < 200) {
    bot.play(cabinet);
    REQUIRE(cabinet.decimal("high_score") == std::max(120, cabinet.decimal("score")));
  }
}

TEST_CASE("The score stops at 999,990") {
  Cabinet cabinet;
  cabinet.start_game();
  cabinet.set_word("score", 0x9980);
  cabinet.set_byte("score", 0x99, 2);
  cabinet.run_until([&] { return cabinet.byte("dots_eaten") == 3; });
  CHECK(cabinet.decimal("score") == 999'990);
}

TEST_CASE("One extra life is won at the score that the switches set") {
  const auto [dsw, hundreds, won] = GENERATE(table<int, int, int>(
      {{0xC9, 0x099, 1}, {0xD9, 0x099, 0}, {0xD9, 0x149, 1}, {0xE9, 0x199, 1}, {0xF9, 0x199, 0}}));
  Cabinet cabinet(board::Switches{.dsw = static_cast<u8>(dsw)});
  cabinet.start_game();
  cabinet.set_word("score", hundreds % 256 * 256 + 0x80);
  cabinet.set_byte("score", hundreds / 256, 2);
  cabinet.run_until([&] { return cabinet.byte("dots_eaten") == 1; });
  CHECK(cabinet.byte("lives") == 3);
  cabinet.run_until([&] { return cabinet.byte("dots_eaten") == 4; });
  CHECK(cabinet.byte("lives") == 3 + won);
}

TEST_CASE("A bonus item appears below the house, and is worth more on later levels") {
  const auto [level, dots, value] =
      GENERATE(table<int, int, int>({{1, 80, 100}, {4, 160, 800}, {40, 80, 3200}}));
  Cabinet cabinet;
  cabinet.start_game(level);
  cabinet.disarm_hunters();
  cabinet.set_byte("dots_eaten", dots - 1);
  cabinet.run_until([&] { return cabinet.word("bonus_timer") != 0; });
  CHECK(cabinet.byte("dots_eaten") == dots);

  Cabinet ignored = cabinet;
  CHECK(ignored.run_until([&] { return ignored.word("bonus_timer") == 0; }) == 599);

  const int score = cabinet.decimal("score");
  cabinet.put_player({16, 20});
  cabinet.run(30);
  CHECK(cabinet.decimal("score") == score + value);
}

TEST_CASE("The player wraps through a tunnel, and cannot turn in it") {
  Cabinet cabinet;
  cabinet.start_game();
  cabinet.put_player({3, 12});
  cabinet.run(75, board::control::up);
  CHECK(cabinet.tile("player_tile") == Tile{26, 12});
}

TEST_CASE("An early turn cuts the corner, and an about-turn acts at once") {
  Cabinet cabinet;
  cabinet.start_game();
  cabinet.disarm_hunters();
  cabinet.put_player({12, 20}); // Three tiles from the corner of the ring, heading for it.
  const auto fly_up_to_row_17 = [](Cabinet& game) {
    return game.run_until([&] { return game.byte("player_position") == 124; }, board::control::up);
  };
  Cabinet late = cabinet;
  late.run(24); // To the very centre of the corner.
  CHECK(24 + fly_up_to_row_17(late) == 48);
  CHECK(fly_up_to_row_17(cabinet) == 44);
  CHECK(cabinet.word("player_position") == late.word("player_position"));

  cabinet.run(1, board::control::down);
  CHECK(cabinet.byte("player_position") == 125);
}

TEST_CASE("After 255 whole levels, the right half of level 256 is garbled, and play goes on") {
  Cabinet cabinet;
  cabinet.start_game();
  const Cabinet first = cabinet; // Level 256 has the same maze.
  for (int level = 1; level < 256; ++level) {
    REQUIRE(cabinet.count_edible() == 240);
    cabinet.run(1, board::control::rack);
    cabinet.run_until(Step::Playing);
  }
  REQUIRE(cabinet.byte("level") == 255);

  std::array<int, 28> garbled{};
  for (int column = 0; column < 28; ++column) {
    for (int row = 2; row < 34; ++row) {
      const bool differs = cabinet.code_at({column, row}) != first.code_at({column, row});
      garbled.at(static_cast<std::size_t>(column)) += differs ? 1 : 0;
    }
  }
  for (std::size_t column = 0; column < 12; ++column) {
    CHECK(garbled.at(column) == 0);
    CHECK(garbled.at(27 - column) > 24);
  }
  CHECK(cabinet.count_edible() < 160);

  Bot bot;
  for (int frame = 0; frame < 10'000; ++frame) {
    cabinet.set_byte("lives", 3);
    bot.play(cabinet);
    REQUIRE(cabinet.mode() == Mode::Game);
  }
  CHECK(cabinet.byte("dots_eaten") > 50);
}

} // namespace waka::test::glimmer
