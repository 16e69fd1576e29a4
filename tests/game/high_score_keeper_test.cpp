// The original program's high score, against a recording of its RAM.
#include "game/profile/profiles.hpp"
#include "game/state/high_score_keeper.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

namespace waka::game {
namespace {

/// The recording renews video RAM only every 60th frame, so the heading's H is put in here.
board::State original_at(u64 frame, bool heading_shows) {
  board::State state = test::recorded_timeline().at(frame - 1).state;
  state.tile_ram[0x3D1] = heading_shows ? 'H' : 0x40;
  return state;
}

/// Returns the frames after which the keeper wrote to RAM.
std::vector<u64> follow_original(HighScoreKeeper& keeper, u64 last, u64 heading_from,
                                 bool earned = true) {
  const game::Profile profile = game::built_in_profile("pacman");
  std::vector<u64> restored;
  for (u64 frame = 2; frame <= last; ++frame) {
    keeper.begin_frame(profile, original_at(frame - 1, frame - 1 >= heading_from));
    if (!keeper.end_frame(profile, original_at(frame, frame >= heading_from), earned).empty()) {
      restored.push_back(frame);
    }
  }
  return restored;
}

constexpr u64 heading_appears = 297;

TEST_CASE("The original program's high score") {
  if (test::recorded_timeline().empty()) {
    SKIP(test::no_recordings);
  }
  const u64 whole_game = test::recorded_timeline().size();

  SECTION("is restored once, as its heading appears") {
    HighScoreKeeper keeper(123'450);
    CHECK(follow_original(keeper, whole_game, heading_appears) == std::vector{heading_appears});
    CHECK(keeper.record() == 123'450);
  }
  SECTION("is untouched by the memory test, even with the last game still on the screen") {
    HighScoreKeeper keeper(10);
    CHECK(follow_original(keeper, 270, 0).empty());
    CHECK(keeper.record() == 10);
  }
  SECTION("is beaten by a person, and by nobody else") {
    HighScoreKeeper keeper;
    follow_original(keeper, whole_game, heading_appears, false);
    CHECK(keeper.record() == 0);
    follow_original(keeper, whole_game, heading_appears);
    CHECK(keeper.record() == 5010);
  }
}

} // namespace
} // namespace waka::game
