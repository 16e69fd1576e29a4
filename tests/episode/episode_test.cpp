// What cannot be reached from Python. python/tests has the rest.
#include "episode/episode.hpp"
#include "support/catch.hpp"

namespace waka::episode {
namespace {

struct Rig {
  explicit Rig(const Rules& rules)
      : episode(set, rules, std::make_shared<const board::State>(start_of_play(*set, {}, 1))) {
    episode.reset(0, scratch);
  }

  u32 play(Action action, unsigned steps) {
    u32 points = 0;
    for (; steps > 0; --steps) {
      points += episode.step(action, scratch);
    }
    return points;
  }

  std::shared_ptr<const SharedSet> set =
      std::make_shared<const SharedSet>(session::Program{romset::bundled_game()});
  board::Machine scratch{set->roms};
  Episode episode;
};

TEST_CASE("a step is rewarded across the wrap") {
  Rig rig({});
  Progress near_wrap = rig.episode.progress();
  near_wrap.score = 999'950; // RAM says 0, as it would just after the wrap.
  rig.episode.restore(near_wrap);
  CHECK(rig.play(Action::None, 1) == 50);
  CHECK(rig.episode.progress().score == 0);
}

TEST_CASE("a step that skips pauses goes from the last dot to the next level's play") {
  Rig rig({.frame_skip = 4, .skips_pauses = true});
  const game::Profile& profile = *rig.set->profile;
  Progress nearly_done = rig.episode.progress();
  nearly_done.now.work_ram[profile.game.dots_eaten.address & 0x3FF] =
      low_byte(profile.game.dot_total - 1);
  rig.episode.restore(nearly_done);
  while (rig.play(Action::Left, 1) == 0) {
    REQUIRE(rig.episode.progress().steps < 20);
  }
  rig.play(Action::Left, 1); // The program may see only in the next frame that it was the last.
  CHECK(rig.episode.progress().level == 2);
  CHECK(game::read_status(profile, rig.episode.progress().now).stage == game::Stage::Playing);
}

TEST_CASE("an episode's game is marked as assisted") {
  Rig rig({.frame_skip = 4, .stickiness = 0.25, .random_start = 60});
  CHECK(rig.play(Action::Left, 40) > 0);
  session::Session session(rig.set->program, board::no_outputs);
  rig.episode.play_on(session, [] {});
  CHECK(session.state() == rig.episode.progress().now);

  session::Session viewer(rig.set->program, board::no_outputs);
  viewer.load_replay(session.save_replay(), "it");
  CHECK(viewer.advance(history::never) == session::Stop::ReplayEnded);
  CHECK(viewer.timeline().assisted());
}

} // namespace
} // namespace waka::episode
