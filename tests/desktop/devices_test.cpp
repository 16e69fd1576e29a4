#include "desktop/input/devices.hpp"
#include "desktop/input/input_names.hpp"
#include "support/catch.hpp"

namespace waka::desktop {
namespace {

/// One of SDL's virtual joysticks, plugged in while `Devices` is running.
struct PluggedPad {
  explicit PluggedPad(SDL_JoystickType type)
      : index(SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, 15, 1)),
        joystick(SDL_JoystickOpen(index)) {}

  /// What has happened since the last call: `+Pad A -Pad A `.
  std::string news() {
    std::string text;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const Devices::News news = devices.translate(event);
      for (const play::InputEvent& input : news.inputs) {
        text += (input.pressed ? '+' : '-') + input.name + ' ';
      }
      notice = news.notice.empty() ? notice : news.notice;
    }
    return text;
  }

  std::string after_moving(int axis, Sint16 position) {
    SDL_JoystickSetVirtualAxis(joystick.get(), axis, position);
    return news();
  }

  Devices devices;
  int index;
  Owned<SDL_Joystick> joystick;
  std::string notice;
};

TEST_CASE("A pad can be plugged in, used and pulled out") {
  PluggedPad pad(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.news();
  CHECK_THAT(pad.notice, test::contains(" connected"));

  SDL_JoystickSetVirtualButton(pad.joystick.get(), SDL_CONTROLLER_BUTTON_START, 1);
  CHECK(pad.news() == "+Pad Start ");
  CHECK(pad.after_moving(SDL_CONTROLLER_AXIS_LEFTX, -14'000).empty());
  CHECK(pad.after_moving(SDL_CONTROLLER_AXIS_LEFTX, -20'000) == "+Pad Stick Left ");
  CHECK(pad.after_moving(SDL_CONTROLLER_AXIS_LEFTX, -14'000).empty());
  CHECK(pad.after_moving(SDL_CONTROLLER_AXIS_LEFTX, 30'000) == "-Pad Stick Left +Pad Stick Right ");

  SDL_JoystickDetachVirtual(pad.index);
  CHECK_THAT(pad.news(), test::contains("-Pad Start ") && test::contains("-Pad Stick Right "));
  CHECK_THAT(pad.notice, test::contains("disconnected"));
}

TEST_CASE("A pad's button ends a wait") {
  PluggedPad pad(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  pad.news();
  SDL_JoystickSetVirtualButton(pad.joystick.get(), SDL_CONTROLLER_BUTTON_START, 1);
  pad.devices.await_event(play::Seconds(20));
  CHECK(SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN) == SDL_TRUE);
  CHECK(pad.news() == "+Pad Start ");
}

TEST_CASE("A joystick of unknown layout has a hat and numbered buttons") {
  PluggedPad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  stick.news();
  SDL_JoystickSetVirtualHat(stick.joystick.get(), 0, SDL_HAT_UP);
  CHECK(stick.news() == "+Pad Up ");
  SDL_JoystickSetVirtualButton(stick.joystick.get(), 2, 1);
  CHECK(stick.news() == "+Pad Button 3 ");
}

TEST_CASE("Every default binding is the name of a real input") {
  const play::Bindings defaults;
  for (const play::ActionInfo& entry : play::actions) {
    for (const std::string& input : defaults.inputs_for(entry.action)) {
      CHECK(spell_input(input) == input);
    }
  }
}

TEST_CASE("Names may be typed loosely") {
  CHECK(spell_input("shift+ctrl+f7") == "Ctrl+Shift+F7");
  CHECK(spell_input("enter") == "Return");
  CHECK(spell_input("`") == "Backquote");
  CHECK(spell_input("keypad +") == "Keypad +");
  CHECK(spell_input("pad stick up") == "Pad Stick Up");
  CHECK_FALSE(spell_input("Pad Z"));
  CHECK_FALSE(spell_input("Shift+"));
}

} // namespace
} // namespace waka::desktop
