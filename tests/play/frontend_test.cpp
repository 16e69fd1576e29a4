#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/png.hpp"

namespace waka::play {
namespace {

using test::contains;
using test::Player;

TEST_CASE_METHOD(Player, "A key is seen by the very next frame") {
  frontend->inputs().press({"Left"}, {}, false);
  frontend->run_frame();
  CHECK((session().timeline().machine().peek(0x5000) & board::control::stick) ==
        (board::control::stick & ~board::control::left));
}

TEST_CASE_METHOD(Player, "A patch that is opened restarts the set, until it is removed") {
  using namespace std::string_view_literals;
  session().cheats().set(session(), "lives", true);
  REQUIRE(frontend->open_file(home.write("Fix.6j.IPS", "PATCH\0\x0F\0\0\1\x76"
                                                       "EOF"sv)));
  CHECK(session().machine().peek(0x3F00) == 0x76);
  CHECK(session().cheats().is_on("lives"));

  CHECK_FALSE(frontend->open_file(home.write("cut.ips", "PATCH\0\x0F"sv)));
  CHECK_THAT(told(), contains("cut.ips is cut short"));
  REQUIRE(frontend->machine_options().patches.size() == 1);
  REQUIRE(frontend->remove_patch(0));
  CHECK(session().set().name == "glimmer");
}

TEST_CASE_METHOD(Player, "A file is opened as what it is, whatever its name") {
  run(20);
  const board::State saved = session().state();
  const auto state = home.write("download.replay", base::text_of(session().save_state()));
  run(5);
  REQUIRE(frontend->open_file(state));
  CHECK(session().state() == saved);
  REQUIRE(frontend->open_file(home.write("6j.bin", std::string_view("PATCH\0\x0F\0\0\1\x76"
                                                                    "EOF",
                                                                    14))));
  CHECK(frontend->machine_options().patches.size() == 1);
}

TEST_CASE_METHOD(Player, "Frame advance pauses, and runs one frame") {
  frontend->perform(Action::FrameAdvance);
  CHECK(frontend->paused());
  CHECK(session().state().frames_done() == 1);
}

TEST_CASE_METHOD(Player, "Each slot holds a state of its own") {
  score_a_little();
  const board::State saved = session().state();
  const base::Image picture = frontend->picture();
  frontend->perform(Action::SaveState);
  restart_program();

  frontend->perform(Action::NextSlot);
  frontend->perform(Action::LoadState);
  CHECK_THAT(told(), contains("Slot 2 is empty"));
  frontend->move_slot(-1);
  frontend->perform(Action::LoadState);
  CHECK(session().state() == saved);
  CHECK(frontend->picture() == picture);
}

TEST_CASE_METHOD(Player, "A file that cannot be opened leaves the game as it was") {
  run(20);
  const board::State before = session().state();
  const std::string name = GENERATE("bad.state", "bad.replay", "bad.zip");
  CHECK_FALSE(frontend->open_file(home.write(name, "not what it seems")));
  CHECK_THAT(told(), contains(name));
  CHECK(session().state() == before);
}

TEST_CASE_METHOD(Player, "A recording plays back") {
  run(10);
  frontend->perform(Action::Record);
  score_a_little();
  frontend->perform(Action::Record);
  const board::State end = session().state();
  start_program();
  REQUIRE(frontend->open_file(home / "data/replays/glimmer.replay"));
  CHECK(session().state().frames_done() == 10);

  SECTION("to its end, and earns no high score") {
    while (session().replaying()) {
      frontend->run_frame();
    }
    CHECK(session().state() == end);
    CHECK_THAT(told(), contains("End of the replay"));
    restart_program();
    CHECK(storage().file().high_score() == 0);
  }
  SECTION("again after a rewind, until the stick takes over") {
    run(50);
    session().rewind(20);
    run(1);
    CHECK(session().replaying());
    run(1, board::control::down);
    CHECK_FALSE(session().replaying());
    CHECK(session().state().controls == board::control::down);
  }
}

TEST_CASE_METHOD(Player, "One key goes through the autopilots, and the stick takes over") {
  frontend->perform(Action::Autopilot);
  CHECK(frontend->autopilot() == pilot::Method::Rays);
  run(300);
  const u32 by_rays = status().score;
  CHECK(by_rays > 0);
  frontend->perform(Action::Autopilot);
  CHECK(frontend->autopilot() == pilot::Method::Search);
  run(60);
  CHECK(status().score > by_rays);

  SECTION("by its key") {
    frontend->perform(Action::Autopilot);
  }
  SECTION("by the stick") {
    run(200, board::control::up);
  }
  CHECK_FALSE(frontend->autopilot());
  restart_program();
  CHECK(storage().file().high_score() == 0);
}

TEST_CASE_METHOD(Player, "The overlay has layers, and is on screenshots") {
  score_a_little();
  CHECK_FALSE(frontend->annotations());
  frontend->perform(Action::Overlay);
  const auto all = frontend->annotations();
  REQUIRE(all);
  frontend->perform(Action::Screenshot);
  CHECK(test::read_png(home / "data/screenshots/glimmer.png").width > 3 * video::upright_width);

  frontend->toggle_layer(overlay::Layer::Targets);
  CHECK(frontend->annotations()->items.size() < all->items.size());
  const auto dimmed = frontend->annotations();
  frontend->change_dimming(-50);
  CHECK(frontend->annotations()->items.size() < dimmed->items.size());
  restart_program();
  CHECK(frontend->dimming() == 0);
  CHECK_FALSE(frontend->layers().has(overlay::Layer::Targets));
}

TEST_CASE_METHOD(Player, "A program with no profile has no overlay and no autopilot") {
  REQUIRE(frontend->open_file(home.write("blank.bin", std::string(16, '\0'))));
  frontend->perform(GENERATE(Action::Overlay, Action::Autopilot));
  CHECK_THAT(told(), contains("no profile"));
  CHECK_FALSE(frontend->annotations());
  CHECK_FALSE(frontend->autopilot());
}

TEST_CASE_METHOD(Player, "The autopilot says if the profile has no maze to steer by") {
  host::RunOptions options;
  options.machine.rom = host::to_utf8(test::source_path("roms/rally/chips"));
  options.machine.profile = test::source_path("roms/rally/rally.toml");
  frontend->start(options);
  frontend->perform(Action::Autopilot);
  CHECK_THAT(told(), contains("no [maze]"));
}

TEST_CASE_METHOD(Player, "Quitting saves a recording") {
  frontend->perform(Action::Record);
  run(5);
  frontend->close();
  CHECK(exists(home / "data/replays/glimmer.replay"));
}

TEST_CASE_METHOD(Player, "A screenshot never replaces another") {
  const auto first = home.write("data/screenshots/glimmer.png", "mine");
  run(30);
  frontend->perform(Action::Screenshot);
  CHECK(file_size(first) == 4);
  CHECK(test::read_png(home / "data/screenshots/glimmer-2.png") == frontend->picture());
}

TEST_CASE_METHOD(Player, "Sets that were opened are remembered, newest first and once each") {
  CHECK(frontend->first_start());
  const auto chips = test::source_path("roms/glimmer/chips");
  REQUIRE(frontend->open_file(chips));
  REQUIRE(frontend->open_file(chips));
  const RecentSets::Entry entry = frontend->recent_sets().entries().front();
  restart_program();
  CHECK_FALSE(frontend->first_start());
  REQUIRE(frontend->recent_sets().entries().size() == 2);
  CHECK(frontend->recent_sets().entries()[1] == entry);
  CHECK(frontend->open_set(entry.rom, entry.set));
}

TEST_CASE_METHOD(Player, "A set's name is looked up in the configured folders") {
  create_directories(home / "collection/mine");
  copy(test::source_path("roms/glimmer/chips"), home / "collection/mine");
  CHECK_FALSE(frontend->open_set("mine"));
  frontend->change_settings([&](Settings& to) { to.rom_path = {(home / "collection").string()}; });
  CHECK(frontend->open_set("mine"));
}

TEST_CASE_METHOD(Player, "Quitting keeps a game, and it is offered until it has been finished") {
  run(100);
  restart_program();
  CHECK_FALSE(frontend->take_offer());
  score_a_little();
  const board::State left = session().state();
  restart_program();
  CHECK(frontend->take_offer());
  CHECK_FALSE(frontend->take_offer());
  run(100);
  restart_program();
  REQUIRE(frontend->take_offer());

  frontend->resume();
  CHECK(session().state() == left);
  CHECK_FALSE(session().assisted());
  CHECK(frontend->paused());
  frontend->perform(Action::Left);
  CHECK_FALSE(frontend->paused());
  frontend->perform(Action::Reset);
  run(100);
  restart_program();
  CHECK_FALSE(frontend->take_offer());
}

TEST_CASE_METHOD(Player,
                 "A scripted run or a pilot's game neither offers nor replaces a kept one") {
  score_a_little();
  const board::State left = session().state();
  const bool by_pilot = GENERATE(false, true);
  frontend->start(by_pilot ? host::RunOptions{.autopilot = "rays"}
                           : host::RunOptions{.frames = 900});
  CHECK_FALSE(frontend->take_offer());
  by_pilot ? run(300) : score_a_little();
  run(5);
  restart_program();
  frontend->resume();
  CHECK(session().state() == left);
}

TEST_CASE_METHOD(Player, "A kept game that is damaged is named, and left alone") {
  const auto file = home.write("data/sets/glimmer/resume.state", "WAKASTAT");
  frontend->resume();
  CHECK_THAT(told(), contains("resume.state"));
  frontend->close();
  CHECK(exists(file));
}

TEST_CASE_METHOD(Player, "Loading a state says what becomes of a recording") {
  frontend->start({.record = home / "all.replay"});
  frontend->perform(Action::SaveState);
  frontend->perform(Action::Record);
  run(5);
  frontend->perform(Action::LoadState);
  CHECK_THAT(told(), contains("Recording has stopped") && contains("glimmer.replay") &&
                         contains("all.replay starts again"));
}

} // namespace
} // namespace waka::play
