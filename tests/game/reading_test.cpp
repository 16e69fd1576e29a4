#include "game/original.hpp"
#include "game/state/high_score.hpp"
#include "game/state/maze.hpp"
#include "game/state/reading.hpp"
#include "game/state/start.hpp"
#include "support/catch.hpp"

#include <functional>

namespace waka::game {
namespace {

using Frames = std::vector<u64>;
using test::original;
using test::state_at;

/// The frames of the timeline at which `holds` becomes true.
Frames onsets(const std::function<bool(const Reading&)>& holds) {
  Frames frames;
  bool held = false;
  for (const test::RecordedFrame& frame : test::recorded_timeline()) {
    const bool now = holds(read_game(original(), frame.state));
    if (now && !held) {
      frames.push_back(frame.frame);
    }
    held = now;
  }
  return frames;
}

Frames onsets_of(Stage stage) {
  return onsets([=](const Reading& game) { return game.stage == stage; });
}

Frames onsets_of(Mode mode) {
  return onsets([=](const Reading& game) { return game.mode == mode; });
}

} // namespace

TEST_CASE("the original's modes and stages follow its timeline") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  CHECK(onsets_of(Mode::Attract) == Frames{297, 5647});
  CHECK(onsets_of(Mode::Credit) == Frames{402});
  CHECK(onsets_of(Mode::Game) == Frames{559});
  CHECK(onsets_of(Stage::Ready) == Frames{561, 2683, 4438});
  CHECK(onsets([](const Reading& game) { return game.in_play(); }) == Frames{679, 2803, 4555});
  CHECK(onsets_of(Stage::Paused) == Frames{1262, 1464, 1809, 1998, 2176, 3147, 3413});
  CHECK(onsets_of(Stage::Dying) == Frames{2460, 4215, 5308});
  CHECK(onsets_of(Stage::GameOver) == Frames{5530});
  CHECK(onsets_of(Stage::Cleared).empty());
  CHECK(onsets([](const Reading& game) { return game.in_play() && game.ghosts()[0].elroy == 1; }) ==
        Frames{5240});
}

TEST_CASE("the original's counters and actors are read") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  CHECK(onsets([](const Reading& game) { return game.level != 1 || game.lives > 3; }).empty());
  const Reading start = read_game(original(), state_at(679));
  CHECK(start.lives == 3);
  CHECK(start.dots_left == 244);
  CHECK(start.player.position == Pixel{111, 212});
  CHECK(start.player.tile == Tile{13, 26});
  CHECK(start.ghosts()[0].state == GhostState::Scatter);
  CHECK(start.ghosts()[3].state == GhostState::InHouse);
  CHECK(read_game(original(), state_at(1133)).fright_left >= 359);
  CHECK(read_status(original(), state_at(5600)).score == 5010);
  CHECK(read_status(original(), state_at(5600)).lives == 0);
}

TEST_CASE("the original's maze is read from video RAM") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const Maze maze(original(), state_at(660));
  std::array<int, 4> counts{};
  for (int row = 0; row < screen_rows; ++row) {
    for (int column = -2; column < screen_columns + 2; ++column) {
      ++counts[static_cast<std::size_t>(maze.at({column, row}))];
    }
  }
  CHECK(counts[static_cast<std::size_t>(Cell::Dot)] == 240);
  CHECK(counts[static_cast<std::size_t>(Cell::Energizer)] == 4);
  CHECK(maze.is_open({-2, 17}));
  CHECK_FALSE(maze.is_open({-1, 8}));
  CHECK(maze.is_tunnel({4, 17}));
  CHECK_FALSE(maze.is_tunnel({5, 17}));
  CHECK(maze.is_no_up({11, 26}));
  CHECK_FALSE(maze.is_no_up({10, 26}));
}

TEST_CASE("the original's high score is left alone until its memory test is over") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  for (u64 frame = 1; frame < 297; ++frame) {
    board::State state = state_at(frame);
    state.tile_ram = state_at(300).tile_ram;
    REQUIRE_FALSE(can_restore_high_score(original(), state));
    REQUIRE_FALSE(read_high_score(original(), state));
  }
  CHECK(can_restore_high_score(original(), state_at(300)));
  CHECK(read_high_score(original(), state_at(5700)) == 5010U);

  const auto writes = high_score_writes(original(), 5010);
  CHECK(writes.size() == 9);
  for (const RamWrite& write : writes) {
    CHECK(Variable{write.address}.byte(state_at(5700)) == write.value);
  }
}

TEST_CASE("the original starts at another level by its level and its difficulty pointer") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  using Writes = std::vector<RamWrite>;
  for (u64 frame = 1; frame < 560; ++frame) {
    REQUIRE(start_level_writes(original(), state_at(frame), 256).empty());
  }
  CHECK(start_level_writes(original(), state_at(560), 256) ==
        Writes{{0x4E13, 0xFF}, {0x4E0A, 0x7C}, {0x4E0B, 0}});
  CHECK(start_level_writes(original(), state_at(560), 2) ==
        Writes{{0x4E13, 1}, {0x4E0A, 0x69}, {0x4E0B, 0}});
  CHECK(start_level_writes(original(), state_at(560), 1) == Writes{{0x4E13, 0}});
}

} // namespace waka::game
