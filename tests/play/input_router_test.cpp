#include "play/input/input_router.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace waka::play {
namespace {

namespace control = board::control;

board::Controls controls_after(const InputEvent& event, bool cocktail = false) {
  InputRouter router;
  router.press(event, {}, cocktail);
  return router.panel().sample();
}

TEST_CASE("MAME's keys and WASD work the cabinet") {
  const auto [key, expected] =
      GENERATE(table<std::string, board::Controls>({{"Up", control::up},
                                                    {"Left", control::left},
                                                    {"Down", control::down},
                                                    {"Right", control::right},
                                                    {"W", control::up},
                                                    {"A", control::left},
                                                    {"S", control::down},
                                                    {"D", control::right},
                                                    {"5", control::coin},
                                                    {"6", control::coin2},
                                                    {"9", control::credit},
                                                    {"1", control::start1},
                                                    {"2", control::start2},
                                                    {"R", control::up2},
                                                    {"F", control::down2},
                                                    {"G", control::right2}}));
  CHECK(controls_after({key}) == expected);
}

TEST_CASE("On a cocktail table, the pads move the second stick too") {
  CHECK(controls_after({"D"}, true) == control::right);
  CHECK(controls_after({"Up"}, true) == control::up);
  CHECK(controls_after({.name = "Pad Down", .device = 3}, true) ==
        (control::down | control::down2));
}

TEST_CASE("A direction holds until the last of its inputs is let go") {
  InputRouter router;
  const InputEvent first_pad{.name = "Pad Left", .device = 0};
  const InputEvent second_pad{.name = "Pad Left", .device = 1};
  router.press(first_pad, {}, false);
  router.press(second_pad, {}, false);
  router.panel().sample();
  router.release(first_pad);
  CHECK(router.holds(Action::Left));
  CHECK(router.panel().sample() == control::left);
  router.release(second_pad);
  CHECK(router.panel().sample() == 0);
}

TEST_CASE("A modifier counts only where it is bound") {
  const Bindings bindings;
  CHECK(bindings.actions_for("", "F7") == std::vector{Action::LoadState});
  CHECK(bindings.actions_for("Shift+", "F7") == std::vector{Action::SaveState});
  CHECK(bindings.actions_for("Shift+", "Left") == std::vector{Action::Left});
}

TEST_CASE("Binding an input takes it from the action that had it") {
  Bindings bindings;
  bindings.bind(Action::Coin, "P");
  CHECK(bindings.actions_for("", "P") == std::vector{Action::Coin});
  CHECK(bindings.actions_for("", "5") == std::vector{Action::Coin});
}

TEST_CASE("No default clashes, and a clash is found from both sides") {
  Bindings bindings;
  for (const ActionInfo& entry : actions) {
    CHECK_FALSE(bindings.inputs_for(entry.action).empty());
    CHECK_FALSE(bindings.clash(entry.action));
  }
  bindings.set(Action::Coin, {"5", "Shift+O", "P"});
  REQUIRE((bindings.clash(Action::Coin) && bindings.clash(Action::Pause)));
  CHECK(bindings.clash(Action::Coin)->other == Action::Pause);
  CHECK(bindings.clash(Action::Pause)->input == "P");
  CHECK_FALSE(bindings.clash(Action::Overlay));
}

TEST_CASE("A pad, and a joystick of unknown layout, can do without the keyboard") {
  for (const Action action : {Action::Coin, Action::Start1, Action::Start2, Action::Menu}) {
    const std::vector<std::string> inputs = Bindings().inputs_for(action);
    const auto count = [&](const char* prefix) {
      return std::ranges::count_if(inputs,
                                   [&](const auto& input) { return input.starts_with(prefix); });
    };
    CHECK(count("Pad Button ") > 0);
    CHECK(count("Pad ") > count("Pad Button "));
  }
}

} // namespace
} // namespace waka::play
