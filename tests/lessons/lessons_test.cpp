#include "game/profile/profiles.hpp"
#include "lessons/arithmetic.hpp"
#include "lessons/pattern.hpp"
#include "lessons/scenes.hpp"
#include "support/catch.hpp"

namespace waka::lessons {
namespace {

struct Classroom : session::Session {
  explicit Classroom(std::string_view dip = "lives=3")
      : Session({romset::bundled_game()}, board::no_outputs) {
    session::BoardSettings wanted = settings();
    game::set_switch(wanted.switches, game::switches_of(profile().get()), dip);
    configure(wanted);
  }

  u16 label(std::string_view name) const { return symbols().find(name).value(); }
  game::Reading reading() const { return game::read_game(*profile(), state()); }
};

TEST_CASE("a junction is shown at the instruction that decides it, and the next is another") {
  Classroom room;
  begin_game(room, 1);
  const Scene scene = GENERATE(Scene::Junction, Scene::Tie);
  const game::GhostEvent first = find_scene(room, scene);
  const game::Decision& decision = *first.as<game::Decision>();
  CHECK(room.state().cpu.registers.pc == room.label("choose_nearest_done"));
  CHECK(game::read_decision(*room.profile(), room.state()) == decision);
  CHECK(room.timeline().has_future());
  const auto as_near = std::ranges::count_if(decision.exits, [&](const game::Exit& exit) {
    return exit.open() && exit.distance == decision.exit(decision.chosen).distance;
  });
  CHECK((as_near > 1) == (scene == Scene::Tie));
  CHECK(find_scene(room, scene).frame > first.frame + 20);
}

TEST_CASE("running on from a scene's lead comes to its change of mode") {
  Classroom room;
  begin_game(room, 1);
  const Scene scene = GENERATE(Scene::PhaseChange, Scene::Energizer);
  const game::GhostEvent event = find_scene(room, scene, 90);
  const game::ModeChange change = *event.as<game::ModeChange>();
  CHECK((change.to == game::GhostMode::Frightened) == (scene == Scene::Energizer));
  CHECK(room.reading().ghost_mode == change.from);
  room.advance(board::end_of_frame(room.state().frames_done() + 90));
  CHECK(room.reading().ghost_mode == change.to);
}

TEST_CASE("the sums behind an aim are the program's three additions") {
  Classroom room;
  begin_game(room, 1);
  const auto [scene, vector] = GENERATE(table<Scene, u16>({{Scene::AimUp, 0x00FF},
                                                           {Scene::AimDown, 0x0001},
                                                           {Scene::AimLeft, 0x0100},
                                                           {Scene::AimRight, 0xFF00}}));
  const game::GhostEvent event = find_scene(room, scene);
  CHECK(event.as<game::Decision>()->has_facing_up_bug() == (scene == Scene::AimUp));
  const std::vector<Sum> sums = sums_behind(room, event);
  REQUIRE(sums.size() == 3);
  CHECK(sums[0].address == room.label("aim_hoot") + 7);
  CHECK(sums[0].left == vector);
  CHECK(sums[1].result == static_cast<u16>(4 * vector));
  room.seek(sums[2].time);
  CHECK(room.state().cpu.registers.pc == sums[2].address);
}

TEST_CASE("the level's sum wraps only on level 256") {
  Classroom room;
  const auto [level, result] = GENERATE(table<unsigned, u16>({{255, 255}, {256, 0}}));
  begin_game(room, level);
  const auto sum = last_level_sum(room);
  REQUIRE(sum);
  CHECK(sum->left == level - 1);
  CHECK(sum->result == result);
  CHECK(room.machine().peek(sum->address) == 0x3C);
}

TEST_CASE("the pilot is stopped as it becomes unsafe") {
  Classroom room;
  begin_game(room, 1);
  find_danger(room);
  CHECK(room.pilot()->move()->stance == pilot::Stance::Unsafe);
}

TEST_CASE("a pattern holds after any wait, unless the generator is not restarted") {
  const bool seeded = GENERATE(true, false);
  Classroom room(seeded ? "random=seeded" : "random=unseeded");
  PatternTrial trial(room);
  for (const u64 wait : {61, 182}) {
    trial.repeat(room, wait);
    REQUIRE(trial.parting().has_value() == !seeded);
    const std::size_t shown = trial.progress(room.state()).value();
    CHECK(room.reading().player == trial.frames()[shown - 1].game.player);
    if (!seeded) {
      CHECK(*trial.parting() > shown);
      CHECK(trial.frames()[*trial.parting()].game.ghost_mode == game::GhostMode::Frightened);
    }
  }
}

} // namespace
} // namespace waka::lessons
