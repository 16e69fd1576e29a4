#include "base/text.hpp"
#include "desktop/input/devices.hpp"
#include "desktop/menu/pages.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

namespace waka::desktop {
namespace {

using play::Action;

struct MenuUser : test::Player {
  MenuUser() { menu.push(pages.main()); }

  void press(std::string_view inputs) {
    for (const std::string_view name : base::split(inputs, ',')) {
      menu.handle({.name = std::string(name)});
      if (menu.is_open()) {
        menu.handle({.name = std::string(name), .pressed = false});
      }
    }
  }

  /// Goes down to a row, and presses the pad's A on it.
  void choose(std::string_view label) {
    for (std::size_t tries = menu.rows().size(); selected().label != label; --tries) {
      REQUIRE(tries > 0);
      press("Pad Down");
    }
    press("Pad A");
  }

  const Row& selected() { return menu.rows()[menu.page().selected]; }

  Menu menu;
  Pages pages{*frontend, menu, [this](Action action) { frontend->perform(action); }};
};

TEST_CASE_METHOD(MenuUser, "The selection goes round, and going back returns to it") {
  press("Up");
  CHECK(selected().label == "Quit");
  choose("Sound");
  press("Left,Left");
  CHECK(selected().value == "70%");
  press("Pad B");
  CHECK(selected().label == "Sound");
  press("Escape");
  CHECK_FALSE(menu.is_open());
}

TEST_CASE_METHOD(MenuUser, "Any input can be bound, a lone Ctrl too, and Esc cancels") {
  choose("Controls");
  choose("Two-player start");
  press("Pad B,Return,Left Ctrl,Return,Escape,Return");
  menu.handle({.name = "Left Shift", .modifiers = "Shift+"});
  menu.handle({.name = "Q", .modifiers = "Shift+"});
  CHECK(selected().value == "2, Pad Button 3, Pad B, Left Ctrl, Shift+Q");
  choose("Restore the defaults");
  CHECK(frontend->settings() == play::Settings{});
}

TEST_CASE_METHOD(MenuUser, "Service mode closes the board's test switch") {
  choose("Service mode");
  CHECK(selected().value == "On");
  run(1);
  CHECK(session().state().controls == board::control::test);
}

TEST_CASE_METHOD(MenuUser, "A set is opened by browsing from the last, and is then a recent one") {
  for (const char* name : {"first", "second"}) {
    create_directories(home / "sets" / name);
    copy(test::source_path("roms/glimmer/chips"), home / "sets" / name);
  }
  home.write("sets/notes.txt", "not a set");
  REQUIRE(frontend->open_file(home / "sets/first"));

  choose("Open a ROM set");
  choose("Browse");
  choose("notes.txt");
  CHECK_THAT(told(), test::contains("notes.txt"));
  choose("second");
  choose("Play this folder");
  CHECK_FALSE(menu.is_open());
  CHECK(session().set().source.ends_with("/second"));

  menu.push(pages.main());
  choose("Open a ROM set");
  press("Down,Down,Return");
  CHECK(session().set().source.ends_with("/first"));
}

TEST_CASE_METHOD(MenuUser, "Browsing for a patch says what to choose, and plays no folder") {
  choose("Cheats and patches");
  choose("Apply a patch");
  choose("..");
  CHECK_THAT(selected().help, test::contains(".ips or a .bps"));
  CHECK(std::ranges::count(menu.rows(), "Play this folder", &Row::label) == 0);
}

TEST_CASE_METHOD(MenuUser, "The CRT effect's strength is set over a picture that is not dimmed") {
  choose("Video");
  CHECK_FALSE(menu.page().dims_game);
  choose("CRT strength");
  CHECK(frontend->settings().crt_strength == 70);
  press("Right,Right,Right,Right");
  CHECK(selected().value == "100%");
}

TEST_CASE_METHOD(MenuUser, "A letter is the one on the key, wherever the layout puts it") {
  const auto type = [&](SDL_Scancode place, SDL_Keycode mark) {
    menu.handle(
        Devices().translate({.key = {.type = SDL_KEYDOWN, .keysym = {place, mark}}}).inputs.at(0));
    return selected().label;
  };
  CHECK(type(SDL_SCANCODE_Q, SDLK_a) == "Resume");
  CHECK(type(SDL_SCANCODE_A, SDLK_q) == "Quit");
  CHECK(type(SDL_SCANCODE_V, 0x043C) == "Video"); // A Cyrillic layout has no V.
}

TEST_CASE_METHOD(MenuUser, "A clash is marked, on its rows and on the way to them") {
  frontend->change_settings([](play::Settings& to) { to.bindings.set(Action::Coin, {"P"}); });
  choose("Controls");
  CHECK(std::ranges::count_if(menu.rows(), &Row::alarming) == 2);
  choose("Coin");
  CHECK_THAT(selected().help, test::contains("P is also bound to Pause"));
  press("Escape,Escape");
  CHECK(selected().alarming);
}

} // namespace
} // namespace waka::desktop
