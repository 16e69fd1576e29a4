#include "episode/episode.hpp"
#include "samples/sample.hpp"
#include "session/drivers/high_score.hpp"
#include "session/new_game.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <fmt/core.h>

namespace waka::test {
namespace {

// As in roms/rally/court.c. Heights are in sixteenths of a pixel.
constexpr int pixel = 16;
constexpr int court_top = 32 * pixel;
constexpr int court_bottom = 264 * pixel;
constexpr int ball_radius = 3 * pixel;
constexpr int player_reach = 16 * pixel;
constexpr int opponent_reach = 10 * pixel;
constexpr int opponent_speed = 8;
constexpr int player_face = 19;
enum BallMember : u8 { BallY = 0, BallX = 2, BallDx = 3, BallSlope = 4 };

struct Rally : Sample {
  Rally() : Sample("rally") {}

  bool is_going_out() const { return byte("_ball", BallDx) == 1; }
  int steepness() const { return std::abs(static_cast<std::int8_t>(byte("_ball", BallSlope))); }

  /// Follows the player's shot to its end.
  bool shot_scores() {
    const int goals = byte("_goals");
    run_until([&] { return !is_going_out() || byte("_goals") != goals; });
    return byte("_goals") != goals;
  }

  /// The stick that keeps the ball `offset` below the middle of the bat.
  board::Controls stick_for(int offset) const {
    const int error = word("_ball", BallY) - offset - word("_player");
    if (std::abs(error) <= 3 * pixel / 2) {
      return 0;
    }
    return error < 0 ? board::control::up : board::control::down;
  }
};

struct Shots {
  int taken = 0;
  int scored = 0;
  int steepest = 0;
  int shallowest = 0xFF;
};

/// Has the ball meet the bat `distance` above and below its middle, at every height where it can.
/// The opponent is level with the ball, as it is whenever its own shot arrives.
Shots shoot_from_every_height(int distance, int pace) {
  Rally rally;
  rally.start_game();
  const board::State start = rally.machine.state();
  Shots shots;
  for (int y = court_top + ball_radius; y <= court_bottom - ball_radius; y += pixel + 1) {
    for (const int bat : {y - distance, y + distance}) {
      if (bat < court_top + player_reach || bat > court_bottom - player_reach) {
        continue;
      }
      rally.machine.restore(start);
      rally.set_byte("_pace", 0, pace);
      rally.set_word("_ball", BallY, y);
      rally.set_byte("_ball", BallX, player_face + 1);
      rally.set_byte("_ball", BallSlope, 0);
      rally.set_word("_player", 0, bat);
      rally.set_word("_opponent", 0,
                     std::clamp(y, court_top + opponent_reach, court_bottom - opponent_reach));
      rally.run_until([&] { return rally.is_going_out(); });
      shots.steepest = std::max(shots.steepest, rally.steepness());
      shots.shallowest = std::min(shots.shallowest, rally.steepness());
      ++shots.taken;
      shots.scored += rally.shot_scores() ? 1 : 0;
    }
  }
  return shots;
}

} // namespace

TEST_CASE("Rally: a steep shot beats the opponent from every height") {
  const auto [distance, pace] = GENERATE(table<int, int>({{14, 28}, {14, 80}, {19, 53}}));
  const Shots shots = shoot_from_every_height(distance * pixel, pace);
  CHECK(shots.taken > 350);
  CHECK(shots.shallowest > opponent_speed);
  CHECK(shots.scored == shots.taken);
}

TEST_CASE("Rally: a shallow shot never does") {
  const Shots shots = shoot_from_every_height(GENERATE(1, 6, 13) * pixel, 80);
  CHECK(shots.taken > 350);
  CHECK(shots.steepest <= opponent_speed);
  CHECK(shots.scored == 0);
}

TEST_CASE("Rally: with only the stick, each smash is a goal, and nothing else is") {
  Rally rally;
  rally.start_game();
  int smashes = 0;
  int returns = 0;
  for (int shot = 0; shot < 30 && rally.status().lives > 0; ++shot) {
    const int offset = std::array{15, 6, -15}.at(static_cast<std::size_t>(shot % 3)) * pixel;
    while (!rally.is_going_out() && rally.status().lives > 0) {
      rally.run_frame(rally.stick_for(offset));
    }
    if (rally.is_going_out()) {
      const bool steep = rally.steepness() > opponent_speed;
      ++(steep ? smashes : returns);
      CHECK(rally.shot_scores() == steep);
      rally.run_until([&] { return !rally.is_going_out(); });
    }
  }
  CHECK(smashes >= 5);
  CHECK(returns >= 5);
  CHECK(rally.status().score == static_cast<u32>(260 * smashes + 10 * returns));
}

TEST_CASE("Rally has the same RAM and pictures in MAME") {
  Rally rally;
  rally.run_until([&] { return rally.machine.state().frames_done() == 300; });
  rally.start_game();
  for (int frame = 0; frame < 1500; ++frame) {
    rally.run_frame(rally.stick_for(frame < 500 ? 0 : 15 * pixel));
  }
  CHECK(rally.byte("_goals") > 0);
  rally.run_until([&] { return rally.status().mode != game::Mode::Game; }, board::control::up);
  rally.compare_with_mame();
}

TEST_CASE("Rally's binary score is in the summary, with a profile that has nothing else") {
  const TemporaryFolder folder;
  const u16 score = Rally().profile.game.score.address;
  const auto profile =
      folder.write("score.toml", fmt::format("version = 1\nname = 'Mine'\ngame.score = {}\n"
                                             "score_format = {{ encoding = 'binary', bytes = 2 }}",
                                             score));
  const Finished run =
      run_waka({"run", source_path("roms/rally/chips").string(), "--profile", profile.string(),
                "--frames", "20", "--poke", fmt::format("10:{:X}=CD", score), "--poke",
                fmt::format("10:{:X}=AB", score + 1), "--json"});
  CHECK(run.err.empty());
  CHECK_THAT(run.out, contains("43981"));
}

TEST_CASE("Rally's binary high score is restored, and beaten") {
  session::Session session(sample_program("rally"), board::no_outputs);
  session::HighScore high_score(0x12FF);
  session.attach(high_score);
  session::start_new_game(session);
  const game::Profile& profile = *session.profile();
  CHECK(profile.high_score.value.word(session.state()) == 0x12FF);

  session.timeline().poke_unmarked(profile.game.score.address, 0xFE);
  session.timeline().poke_unmarked((profile.game.score + 1).address, 0x12);
  const u16 ball_y = profile.symbols.find("_ball").value();
  const u16 player_y = profile.symbols.find("_player").value();
  CHECK(session::play_while(session, 300, [&] {
    session.timeline().poke_unmarked(player_y, session.machine().peek(ball_y));
    session.timeline().poke_unmarked(player_y + 1, session.machine().peek(ball_y + 1));
    return high_score.record() == 0x12FF;
  }));
  CHECK(high_score.record() == 0x12FE + 10);
  session.detach(high_score);
}

TEST_CASE("Rally's binary score is an episode's reward") {
  const auto set = std::make_shared<const episode::SharedSet>(sample_program("rally"));
  const episode::Rules rules{.frame_skip = 1};
  episode::check_profile(*set, rules);
  episode::Episode game(set, rules,
                        std::make_shared<const board::State>(episode::start_of_play(*set, {}, 1)));
  Rally rally;
  board::Machine scratch(set->roms);
  game.reset(0, scratch);
  u32 reward = 0;
  while (!game.progress().over()) {
    rally.machine.restore(game.progress().now);
    const board::Controls stick = reward < 1000 ? rally.stick_for(15 * pixel) : board::control::up;
    const auto action = std::ranges::find(episode::sticks, stick) - episode::sticks.begin();
    reward += game.step(static_cast<episode::Action>(action), scratch);
    REQUIRE(game.progress().frames < 10'000);
  }
  CHECK(reward >= 1000);
  CHECK(reward == static_cast<u32>(rally.word("_score")));
}

} // namespace waka::test
