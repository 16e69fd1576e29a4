// Events that cannot be made from outside the program, on SDL's drivers that need no hardware.
#include "desktop/app.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

namespace waka::desktop {
namespace {

constexpr SDL_AudioDeviceID first_device = 2; // SDL keeps 1 for its older interface.

void use_dummy_drivers() {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
}

TEST_CASE_METHOD(test::Player, "A set that is dropped on the window is played") {
  use_dummy_drivers();
  const Display display;
  App app(*frontend);
  const auto chips = test::source_path("roms/glimmer/chips");
  SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(chips.c_str())}};
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&drop);
  SDL_PushEvent(&quit);
  CHECK_FALSE(app.tick());
  CHECK(session().set().source == chips);
}

TEST_CASE("When its device is unplugged, the speaker moves to another") {
  use_dummy_drivers();
  Speaker speaker;
  REQUIRE(speaker.connected());
  const std::vector<audio::Sample> frame(1584);
  speaker.play({frame}, 1);
  REQUIRE(SDL_GetAudioDeviceStatus(first_device) == SDL_AUDIO_PLAYING);

  SDL_CloseAudioDevice(first_device);
  speaker.play({frame}, 1);
  speaker.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = first_device}});
  speaker.play({frame}, 1);
  CHECK(SDL_GetAudioDeviceStatus(first_device) == SDL_AUDIO_PLAYING);
}

TEST_CASE("The speaker looks for a device that was absent, or was lost without a word") {
  use_dummy_drivers();
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
  Speaker speaker;
  const auto connected_after = [&](double periods) {
    speaker.wake(periods * Speaker::retry_period);
    return speaker.connected();
  };
  CHECK_FALSE(connected_after(0));
  CHECK_FALSE(connected_after(1));
  use_dummy_drivers();
  CHECK_FALSE(connected_after(1.5));
  CHECK(connected_after(2));
  CHECK(connected_after(3));

  SDL_CloseAudioDevice(first_device);
  CHECK_FALSE(connected_after(4));
  CHECK(connected_after(5));
  speaker.rest();
  CHECK(SDL_GetAudioDeviceStatus(first_device) == SDL_AUDIO_STOPPED);
  CHECK(connected_after(5));
  CHECK(SDL_GetAudioDeviceStatus(first_device) != SDL_AUDIO_STOPPED);
}

TEST_CASE_METHOD(test::Player, "Text input is off in play, and the screen saver only then") {
  use_dummy_drivers();
  const Display display;
  App app(*frontend);
  for (const bool paused : {false, true, false}) {
    frontend->set_paused(paused);
    app.tick();
    CHECK((SDL_IsScreenSaverEnabled() == SDL_TRUE) == paused);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
  }
}

TEST_CASE("The menu grows with the window, unless its size is set") {
  use_dummy_drivers();
  const Display display;
  const int percent = GENERATE(0, 150);
  const Window window({.interface_percent = percent}, Window::usual_size);
  SDL_SetWindowSize(window.handle(), 3840, 2160);
  CHECK(window.menu_scale() == (percent == 0 ? 2.5F : 1.5F));
}

} // namespace
} // namespace waka::desktop
