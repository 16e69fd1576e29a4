#include "game/profile/profiles.hpp"
#include "host/files.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"

namespace waka::play {
namespace {

using test::Player;

constexpr std::string_view set_file = "data/sets/glimmer/set.toml";

TEST_CASE_METHOD(Player, "A high score survives a restart, a reset and service mode") {
  score_a_little();
  const u32 score = status().score;
  REQUIRE(score > 0);

  restart_program();
  run(5);
  CHECK(high_score() == score);

  frontend->perform(Action::Service);
  frontend->perform(Action::Reset);
  run(GENERATE(0, 1, 2, 30));
  restart_program();
  run(5);
  frontend->perform(Action::Reset);
  run(5);
  CHECK(high_score() == score);
}

TEST_CASE_METHOD(Player, "A high score is saved soon, in case the program is killed") {
  score_a_little();
  run(600);
  start_program();
  CHECK(storage().file().high_score() > 0);
}

TEST_CASE_METHOD(Player, "A lower score never replaces a record that was saved meanwhile") {
  score_a_little();
  home.write(set_file, "[scores]\nhigh = 90000\n");
  restart_program();
  CHECK(storage().file().high_score() == 90'000);
}

TEST_CASE_METHOD(Player, "Switches are kept by name") {
  const auto known = game::switches_of(session().profile().get());
  const game::DipSwitch& lives = *std::ranges::find(known, "lives", &game::DipSwitch::name);
  storage().set_switch(lives, lives.choices.back());
  const board::Switches chosen = session().state().switches;
  REQUIRE(chosen != session().set().switches);
  restart_program();
  CHECK(session().state().switches == chosen);
  CHECK(host::read_text_file(home / set_file) == "[switches]\nlives = \"5\"\n");
}

TEST_CASE_METHOD(Player, "The number of sprites is kept for the set, from the menu or the option") {
  if (GENERATE(false, true)) {
    storage().set_sprites(8);
  } else {
    frontend->start({.machine = {.sprites = "8"}});
  }
  restart_program();
  CHECK(session().state().sprites == 8);
  CHECK(host::read_text_file(home / set_file) == "[board]\nsprites = 8\n");
  REQUIRE(frontend->open_file(home.write("other.bin", std::string(16, '\0'))));
  CHECK(session().state().sprites == 6);
  storage().set_sprites(8);
  REQUIRE(frontend->open_file(home.write("other.bin", std::string(17, '\0'))));
  CHECK(session().state().sprites == 8);
}

TEST_CASE_METHOD(Player, "The sound's model is a setting, which the option overrules") {
  const auto has_turns = [&] {
    run(1);
    return !session().sound().turns.empty();
  };
  CHECK_FALSE(has_turns());
  frontend->toggle_sound_model();
  CHECK(has_turns());
  restart_program();
  CHECK(has_turns());
  frontend->start({.sound = "digital"});
  CHECK_FALSE(has_turns());
}

TEST_CASE_METHOD(Player, "A set's damaged file is reported, and left alone") {
  const std::string damaged = "[scores]\nhigh = 12x\n";
  home.write(set_file, damaged);
  restart_program();
  const std::string said = told();
  CHECK_THAT(said, test::contains("set.toml:2"));
  CHECK(std::ranges::count(said, '\n') == 1);
  score_a_little();
  frontend->close();
  CHECK(host::read_text_file(home / set_file) == damaged);
}

TEST_CASE_METHOD(Player, "Playing on after a rewind replaces what came after") {
  score_a_little();
  const board::State earlier = session().state();
  run(40, board::control::right);
  session().rewind(40);
  CHECK(session().state().work_ram == earlier.work_ram);
  run(1, board::control::up);
  CHECK(session().state().controls == board::control::up);
  CHECK_FALSE(session().timeline().has_future());
}

TEST_CASE_METHOD(Player, "Run-ahead shows a later frame, and changes nothing") {
  score_a_little();
  const base::Image ahead = frontend->picture(2);
  CHECK(ahead != frontend->picture());
  run(2, board::control::left);
  CHECK(ahead == frontend->picture());
}

} // namespace
} // namespace waka::play
