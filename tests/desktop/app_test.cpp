// Events that cannot be made from outside the program, on SDL's drivers that need no hardware.
#include "desktop/app.hpp"
#include "play/player.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

namespace waka::desktop {
namespace {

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
  constexpr SDL_AudioDeviceID first_device = 2; // SDL keeps 1 for its older interface.
  const std::vector<audio::Sample> frame(1584);
  speaker.play({frame}, 1);
  REQUIRE(SDL_GetAudioDeviceStatus(first_device) == SDL_AUDIO_PLAYING);

  SDL_CloseAudioDevice(first_device);
  speaker.play({frame}, 1);
  speaker.handle({.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = first_device}});
  speaker.play({frame}, 1);
  CHECK(SDL_GetAudioDeviceStatus(first_device) == SDL_AUDIO_PLAYING);
}

} // namespace
} // namespace waka::desktop
