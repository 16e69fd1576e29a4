#pragma once

#include "desktop/platform/sdl.hpp"
#include "play/input/input_router.hpp"
#include "play/pacing/frame_pacer.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace waka::desktop {

/// The keyboard, and the pads and joysticks as they come and go.
class Devices {
public:
  struct News {
    std::vector<play::InputEvent> inputs;
    std::string notice; ///< Says that a pad was plugged in or out.
  };

  /// A pad that is pulled out lets go of all that it held.
  News translate(const SDL_Event& event);

  /// Sleeps until there is an event, or for as long as `patience` if that is given.
  void await_event(std::optional<play::Seconds> patience) const;

private:
  struct Pad {
    std::string name;
    Owned<SDL_Joystick> joystick;
    Owned<SDL_GameController> layout; ///< If SDL knows it.
    std::set<std::string> held;
  };

  void plug_in(int index, News& news);
  void pull_out(SDL_JoystickID id, News& news);
  void translate_joystick(const SDL_Event& event, News& news);
  void move_axis(SDL_JoystickID id, int axis, int position, News& news);
  void set_held(SDL_JoystickID id, const std::string& name, bool held, News& news);

  Subsystem controllers_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Pad> pads_;
};

} // namespace waka::desktop
