// Scatter, chase, fright, the house and the speeds.
#include "glimmer/bot.hpp"
#include "support/catch.hpp"

#include <vector>

namespace waka::test::glimmer {
namespace {

constexpr Tile top_left_energizer{1, 6};

Cabinet safe_game(int level = 1, board::Switches switches = classic) {
  Cabinet cabinet(switches);
  cabinet.start_game(level);
  cabinet.disarm_hunters();
  return cabinet;
}

void eat_energizer(Cabinet& cabinet) {
  cabinet.put_player(top_left_energizer);
  cabinet.run_until([&] { return !cabinet.is_edible(top_left_energizer); });
}

/// Whether each hunter turns about within the time that it takes to cross a tile.
std::array<bool, 4> about_turns(Cabinet& cabinet) {
  std::array<bool, 4> turned{};
  for (int frame = 0; frame < 17; ++frame) {
    const Cabinet before = cabinet;
    cabinet.run(1);
    for (const Hunter hunter : hunters) {
      const int turn =
          before.byte("hunter_direction", hunter) ^ cabinet.byte("hunter_direction", hunter);
      turned.at(hunter) = turned.at(hunter) || turn == 2;
    }
  }
  return turned;
}

/// Pixels that Flit covers in 80 frames, which is its speed as a percentage.
int flit_speed(Cabinet& cabinet) {
  int pixels = 0;
  for (int frame = 0; frame < 80; ++frame) {
    const int before = cabinet.word("hunter_position", Flit);
    cabinet.run(1);
    const int after = cabinet.word("hunter_position", Flit);
    const auto across = static_cast<std::int8_t>(after / 256 - before / 256); // X wraps.
    pixels += std::abs(across) + std::abs(after % 256 - before % 256);
  }
  return pixels;
}

/// Plays until the hunter starts to leave the house, and returns the dots eaten by then.
int dots_until_release(Cabinet& cabinet, Hunter hunter) {
  Bot bot;
  while (cabinet.byte("hunter_house", hunter) == 0) {
    bot.play(cabinet);
  }
  return cabinet.byte("dots_eaten");
}

} // namespace

TEST_CASE("Scatter and chase take turns by the level's table") {
  using Ends = std::vector<int>;
  const auto [level, expected] =
      GENERATE(table<int, Ends>({{1, {420, 1620, 2040, 3240, 3540, 4740, 5040}},
                                 {2, {420, 1620, 2040, 3240, 3540}},
                                 {5, {300, 1500, 1800, 3000, 3300}}}));
  Cabinet cabinet = safe_game(level);
  Ends ends;
  for (int frame = 1; frame <= 6000; ++frame) {
    cabinet.run(1);
    if (cabinet.byte("phase_index") != static_cast<int>(ends.size())) {
      ends.push_back(frame);
    }
  }
  CHECK(ends == expected);
}

TEST_CASE("Hunters turn about on a phase change and an energizer, but not when fright ends") {
  Cabinet cabinet = safe_game(3);
  cabinet.run_until([&] { return cabinet.byte("phase_index") == 1; });
  CHECK(about_turns(cabinet) == std::array{true, true, true, true});
  CHECK(about_turns(cabinet) == std::array{false, false, false, false});

  cabinet.put_player(top_left_energizer);
  CHECK(about_turns(cabinet) == std::array{true, true, true, true});

  cabinet.run_until([&] { return cabinet.word("fright_timer") == 1; });
  CHECK(about_turns(cabinet) == std::array{false, false, false, false});
}

TEST_CASE("Fright lasts as long as the level allows, and stops the phase timer") {
  const auto [level, frames] =
      GENERATE(table<int, int>({{1, 360}, {2, 300}, {5, 120}, {9, 60}, {14, 180}, {18, 60}}));
  Cabinet cabinet = safe_game(level);
  cabinet.run(100);
  eat_energizer(cabinet);
  CHECK(cabinet.byte("hunter_frightened", Flit) == 1);
  cabinet.run(frames - 2);
  CHECK(cabinet.byte("fright_active") == 1);
  CHECK(cabinet.word("phase_timer") == 100);
  cabinet.run(10);
  CHECK(cabinet.byte("hunter_frightened", Flit) == 0);
  CHECK(cabinet.word("phase_timer") == 110);
}

TEST_CASE("On late levels an energizer only turns the hunters about") {
  Cabinet cabinet = safe_game(GENERATE(17, 19, 255));
  eat_energizer(cabinet);
  CHECK(cabinet.byte("fright_active") == 0);
  CHECK(cabinet.byte("hunter_reversal", Croak) == 1);
}

TEST_CASE("The generator restarts with each life and level, unless it is unseeded") {
  const bool seeded = GENERATE(true, false);
  Cabinet cabinet(seeded ? classic : unseeded);
  cabinet.start_game();
  for (const board::Controls ending : {board::Controls{0}, board::control::rack}) {
    cabinet.set_word("random_index", 1234);
    cabinet.run_until([&] { return cabinet.step() != Step::Playing; }, ending);
    cabinet.run_until(Step::Playing);
    CHECK(cabinet.word("random_index") == (seeded ? 0 : 1234));
  }
  CHECK(cabinet.byte("lives") == 2);
  CHECK(cabinet.byte("level") == 1);
}

TEST_CASE("A pattern works whenever the game is begun, unless it is unseeded") {
  const bool seeded = GENERATE(true, false);
  const auto hunters_after_fright = [&](int delay) {
    Cabinet cabinet(seeded ? classic : unseeded);
    cabinet.run(delay);
    cabinet.start_game();
    cabinet.run(100);
    eat_energizer(cabinet);
    cabinet.run(300);
    return std::pair(cabinet.word("hunter_position", Flit), cabinet.word("hunter_position", Hoot));
  };
  CHECK((hunters_after_fright(40) == hunters_after_fright(1000)) == seeded);
}

TEST_CASE("Hunters leave the house as dots are eaten") {
  Cabinet cabinet = safe_game();
  CHECK(cabinet.is_outside(Flit));
  CHECK(dots_until_release(cabinet, Hoot) == 0);
  CHECK(dots_until_release(cabinet, Silk) == 30);
  CHECK(dots_until_release(cabinet, Croak) == 90);
  CHECK(cabinet.run_until([&] { return cabinet.is_outside(Croak); }) < 80);
}

TEST_CASE("After a death, one counter frees them at 7, 17 and 32 dots") {
  Cabinet cabinet;
  cabinet.start_game(3);
  cabinet.run_until(Step::Dying);
  cabinet.run_until(Step::Playing);
  cabinet.disarm_hunters();
  const int eaten = cabinet.byte("dots_eaten");
  CHECK(dots_until_release(cabinet, Hoot) == eaten + 7);
  CHECK(dots_until_release(cabinet, Silk) == eaten + 17);
  CHECK(dots_until_release(cabinet, Croak) == eaten + 32);
}

TEST_CASE("A player who stops eating frees a hunter every four seconds") {
  Cabinet cabinet = safe_game();
  cabinet.run_until([&] { return cabinet.byte("hunter_house", Silk) != 0; });
  CHECK(cabinet.byte("dots_eaten") < 30);
  cabinet.run_until([&] { return cabinet.byte("hunter_house", Silk) == 2; });
  CHECK(cabinet.run_until([&] { return cabinet.byte("hunter_house", Croak) != 0; }) == 240);
}

TEST_CASE("Flit speeds up twice as the dots run out") {
  const auto [level, speed, dots_left] =
      GENERATE(table<int, int, int>({{1, 75, 20}, {4, 85, 40}, {7, 95, 50}}));
  const auto speed_with = [start = safe_game(level)](int left) {
    Cabinet cabinet = start;
    cabinet.put_player({13, 20}); // Where there is nothing to eat.
    cabinet.set_byte("hunter_house", 3, Croak);
    cabinet.set_byte("dots_eaten", 240 - left);
    cabinet.run(1);
    return flit_speed(cabinet);
  };
  CHECK(speed_with(dots_left + 1) == speed);
  CHECK(speed_with(dots_left) == speed + 5);
  CHECK(speed_with(dots_left / 2) == speed + 10);
}

TEST_CASE("Hunters are slow when frightened, and slower in a tunnel") {
  Cabinet cabinet = safe_game();
  eat_energizer(cabinet);
  CHECK(flit_speed(cabinet) == 50);

  cabinet.set_word("hunter_position", 213 * 256 + 84, Flit); // Column 3, row 12.
  cabinet.set_byte("hunter_direction", Left, Flit);
  cabinet.set_byte("hunter_next_direction", Left, Flit);
  cabinet.run(20);
  CHECK(flit_speed(cabinet) == 40);
  CHECK(cabinet.tile("hunter_tile", Flit).column > 27);
}

TEST_CASE("Caught hunters double in value, go home as eyes and come out whole") {
  Cabinet cabinet;
  cabinet.start_game(3);
  cabinet.run_until([&] { return cabinet.is_outside(Croak); });
  eat_energizer(cabinet);
  int value = 200;
  for (const Hunter hunter : hunters) {
    const int score = cabinet.decimal("score");
    cabinet.put_player(cabinet.tile("hunter_tile", hunter));
    cabinet.set_byte("player_stall", 2);
    cabinet.run(1);
    REQUIRE(cabinet.byte("hunter_eyes", hunter) == 1);
    CHECK(cabinet.decimal("score") == score + value);
    value *= 2;

    const int time_left = cabinet.word("fright_timer");
    cabinet.run(30);
    CHECK(cabinet.word("fright_timer") == time_left);
    cabinet.run(1);
  }
  cabinet.run_until([&] { return cabinet.byte("hunter_eyes", Croak) == 0; });
  CHECK_FALSE(cabinet.is_outside(Croak));
  CHECK(cabinet.byte("hunter_frightened", Croak) == 0);
  cabinet.disarm_hunters();
  CHECK(cabinet.run_until([&] { return cabinet.is_outside(Croak); }) < 200);
}

} // namespace waka::test::glimmer
