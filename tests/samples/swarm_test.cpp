#include "samples/sample.hpp"
#include "support/catch.hpp"

#include <set>

namespace waka::test {
namespace {

// As in roms/swarm/formation.asm.
constexpr int swarm_size = 28;
enum Member : u8 { MemberX = 0, MemberTile = 2, MemberSize = 5 };

struct Swarm : Sample {
  Swarm() : Sample("swarm") {}

  int x_of(int member) const { return byte("members", member * MemberSize + MemberX); }
  bool is_alive(int member) const { return byte("members", member * MemberSize + MemberTile) != 0; }

  std::vector<int> places() const {
    std::vector<int> all(swarm_size);
    std::ranges::generate(all, [&, member = 0]() mutable { return x_of(member++); });
    return all;
  }

  /// Fires, and goes for the first member that is left.
  board::Controls hunt() const {
    int target = 0;
    while (target + 1 < swarm_size && !is_alive(target)) {
      ++target;
    }
    return board::control::up |
           (x_of(target) < byte("lamp_x") ? board::control::left : board::control::right);
  }

  void shield_lamp() {
    for (int drop = 0; drop < 3; ++drop) {
      set_byte("drops", 2 * drop + 1, 0);
    }
  }
};

} // namespace

TEST_CASE("Swarm moves one member in each frame, however many are shot") {
  Swarm swarm;
  swarm.start_game();
  std::set<int> sizes;
  while (swarm.byte("living") > 0 && swarm.status().stage == game::Stage::Playing) {
    sizes.insert(swarm.byte("living"));
    const std::vector<int> before = swarm.places();
    swarm.shield_lamp();
    swarm.run_frame(swarm.hunt());
    int pixels = 0;
    for (int member = 0; const int x : before) {
      pixels += std::abs(swarm.x_of(member++) - x);
    }
    REQUIRE(pixels == 2);
  }
  CHECK(sizes.size() == swarm_size);
}

TEST_CASE("Swarm's speed is inversely proportional to its size") {
  const auto [living, expected] =
      GENERATE(table<int, int>({{28, 10}, {14, 20}, {7, 40}, {2, 140}, {1, 280}}));
  Swarm swarm;
  swarm.start_game();
  for (int member = living; member < swarm_size; ++member) {
    swarm.set_byte("members", member * MemberSize + MemberTile, 0);
  }
  int pixels = 0;
  for (int frame = 0; frame < 140; ++frame) {
    const int before = swarm.x_of(0);
    swarm.shield_lamp();
    swarm.run_frame();
    pixels += std::abs(swarm.x_of(0) - before);
  }
  CHECK(pixels == expected);
}

TEST_CASE("Swarm's generator gives each of its 256 numbers in turn, whatever the stick does") {
  Swarm still;
  Swarm busy;
  still.start_game();
  busy.start_game();
  std::set<int> numbers;
  for (int frame = 0; frame < 256; ++frame) {
    still.shield_lamp();
    busy.shield_lamp();
    still.run_frame();
    busy.run_frame(busy.hunt());
    REQUIRE(busy.byte("seed") == still.byte("seed"));
    numbers.insert(still.byte("seed"));
  }
  CHECK(numbers.size() == 256);
}

TEST_CASE("Swarm ends a game by landing, and scores a whole wave") {
  Swarm swarm;
  swarm.start_game();
  const bool fights = GENERATE(false, true);
  while (swarm.status().level == 1 && swarm.status().stage == game::Stage::Playing) {
    swarm.shield_lamp();
    swarm.run_frame(fights ? swarm.hunt() : 0);
  }
  CHECK(swarm.status().score == (fights ? 7 * (10 + 20 + 30 + 50) : 0));
  CHECK(swarm.status().lives == (fights ? 3 : 0));
}

TEST_CASE("Swarm has the same RAM and pictures in MAME") {
  Swarm swarm;
  swarm.run_until([&] { return swarm.machine.state().frames_done() == 300; });
  swarm.start_game();
  std::set<game::Stage> stages;
  while (swarm.status().mode == game::Mode::Game) {
    stages.insert(swarm.status().stage);
    swarm.run_frame(swarm.hunt());
  }
  CHECK(stages.contains(game::Stage::Dying));
  CHECK(stages.contains(game::Stage::GameOver));
  CHECK(swarm.status().score > 0);
  swarm.compare_with_mame();
}

} // namespace waka::test
