// `--autopilot perfect`, and the tally that it plays by.
#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "pilot/flight.hpp"
#include "session/level_log.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"
#include "support/shell_folder.hpp"

#include <nlohmann/json.hpp>

namespace waka::test {
namespace {

/// By the rules: the dots and energizers, both fruits, and four ghosts on each of four energizers.
u32 worth_of_level(const game::Points& points, unsigned level, unsigned dots, bool blue) {
  const u32 hunt = points.ghosts[0] + points.ghosts[1] + points.ghosts[2] + points.ghosts[3];
  return (dots - 4) * points.dot + 4 * points.energizer + 2 * points.fruit.worth(level) +
         (blue ? 4 * hunt : 0);
}

struct PerfectGame : ShellFolder {
  /// Keeps what it said in `said`.
  nlohmann::json run(const std::string& options) {
    const Finished finished = shell("\"$0\" run --json " + options);
    said = finished.err;
    INFO(said);
    REQUIRE(finished.status == 0);
    return nlohmann::json::parse(finished.out);
  }

  std::string said;
};

TEST_CASE_METHOD(PerfectGame, "perfect takes every point of level 1, and its replay verifies") {
  const auto played = run("--autopilot perfect --until-level 2 --record game.replay");
  constexpr int every_point = 236 * 10 + 4 * 50 + 2 * 100 + 4 * (200 + 400 + 800 + 1600);
  CHECK(played["game"]["score"] == every_point);
  REQUIRE(played["levels"].size() == 1);
  CHECK(played["levels"][0]["points"] == every_point);
  CHECK(played["levels"][0]["perfect"] == true);
  CHECK(said.empty());
  CHECK(run("--replay game.replay") == played);
}

TEST_CASE_METHOD(PerfectGame, "perfect plays the same game on any number of threads") {
  const std::string game = "--autopilot perfect --start-level 21 --until-level 22 ";
  const auto played = run(game + "--threads 1 --record one.replay");
  CHECK(played["levels"][0]["points"] ==
        worth_of_level(*glimmer_profile()->points, 21, 240, false));
  run(game + "--threads 3 --record three.replay");
  CHECK(host::read_file(*this / "one.replay") == host::read_file(*this / "three.replay"));
  CHECK(run(game + "--seed 1")["frames"] != played["frames"]);
}

TEST_CASE_METHOD(PerfectGame, "with no budget, perfect says what it missed, and plays on") {
  const auto played = run("--autopilot perfect --start-level 9 --until-level 10 --budget 0");
  const auto& level = played["levels"].at(0);
  CHECK(level["perfect"] == false);
  CHECK(level["points"].get<u32>() + level["missed"].get<u32>() ==
        worth_of_level(*glimmer_profile()->points, 9, 240, true));
  CHECK_THAT(said, contains("level 9: missed "));
}

TEST_CASE_METHOD(PerfectGame, "perfect eats what a kill screen has, and dies to get more") {
  const auto played = run("--autopilot perfect --start-level 256 --budget 1 --dip lives=2");
  CHECK(played["game"]["level"] == 256);
  constexpr int half_maze = 114 * 10 + 2 * 50 + 3200;
  constexpr int garbage = 6 * 10 + 3 * 50;
  const int missed = half_maze + 2 * garbage - played["points"].get<int>();
  CHECK(missed < garbage);
  CHECK_THAT(said, contains(missed > 0 ? "(" + std::to_string(missed) + " points)" : ""));
  CHECK(played["levels"].empty());
  CHECK_THAT(said, !contains("two minutes"));
}

TEST_CASE("perfect that is wound up plays what it has planned, and finishes") {
  session::Session session({romset::bundled_game()}, board::no_outputs);
  session.restart_at_level(21);
  session.engage({.method = pilot::Method::Perfect});
  while (session.pilot()->perfect()->progress().find("planned 4") == std::string::npos) {
    REQUIRE(session.think());
  }
  REQUIRE(session.wind_up_pilot());
  CHECK(session.advance(history::never) == session::Stop::PilotFinished);
  const game::Status status = game::read_status(*session.profile(), session.state());
  CHECK(status.dots_eaten / 10 == 4);
  CHECK(status.in_play());
}

TEST_CASE("the original's profile adds up to the known totals of a perfect game") {
  const game::Points points = game::built_in_profile("pacman").points.value();
  std::vector<u32> totals{0};
  for (unsigned level = 1; level < points.kill_screen.level; ++level) {
    totals.push_back(totals.back() +
                     worth_of_level(points, level, 244, level <= 16 || level == 18));
  }
  CHECK(totals[1] == 14'800);
  CHECK(totals[20] == 365'600);
  CHECK(totals[255] == 3'326'600);
}

TEST_CASE("the tally follows the recording of the original") {
  if (recorded_timeline().empty()) {
    SKIP(no_recordings);
  }
  const game::Profile profile = game::built_in_profile("pacman");
  const u32 head_start = GENERATE(0U, 998'000U); // The second makes the score wrap.
  std::optional<game::LevelTally> tally;
  // The recording has the maze only each 60th frame, so as fright begins the next one stands in.
  auto maze = recorded_timeline().at(660).state.tile_ram;
  bool frightened = false;
  for (std::size_t frame = 0; frame < recorded_timeline().size(); ++frame) {
    board::State state = recorded_timeline()[frame].state;
    const u32 score = (game::read_status(profile, state).score + head_start) % 1'000'000;
    for (const auto [address, value] : profile.score_format.writes(profile.game.score, score)) {
      state.work_ram.at(address - 0x4C00) = value;
    }
    const game::Reading now = game::read_game(profile, state);
    if (!std::exchange(frightened, now.ghost_mode == game::GhostMode::Frightened) && frightened &&
        tally) {
      maze = recorded_timeline().at(frame + 60).state.tile_ram;
    }
    state.tile_ram = maze;
    if (now.mode == game::Mode::Game && tally) {
      tally->update(profile, state, now);
    } else if (now.mode == game::Mode::Game && now.in_play()) {
      tally.emplace(profile, state);
    }
  }
  REQUIRE(tally);
  CAPTURE(describe(tally->missed()), tally->dots_eaten(), tally->cleared());
  CHECK(tally->whole());
  CHECK(tally->points() == 5010);
  // In that game two fruits came and went, and three energizers brought seven ghosts.
  CHECK(tally->ghosts_caught() == 7);
  CHECK(tally->missed().ghosts == 5);
  CHECK(tally->missed().fruit == 2);
  CHECK(tally->missed().lives == 3);
}

TEST_CASE("rays seldom takes a move back within three frames") {
  Flight flight({.seed = 1});
  std::vector<std::pair<u64, board::Controls>> moves{{0, 0}};
  flight.run_until([&] {
    const board::State& state = flight.machine.state();
    if (state.controls != 0 && state.controls != moves.back().second) {
      moves.emplace_back(state.frames_done(), state.controls);
    }
    return moves.size() > 400;
  });
  int undone = 0;
  for (std::size_t move = 2; move < moves.size(); ++move) {
    const bool at_once = moves[move].first - moves[move - 1].first <= 3;
    undone += at_once && moves[move].second == moves[move - 2].second ? 1 : 0;
  }
  CHECK(undone < 400 / 15);
}

} // namespace
} // namespace waka::test
