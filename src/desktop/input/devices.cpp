#include "desktop/input/devices.hpp"

#include "desktop/input/input_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace waka::desktop {
namespace {

/// An axis engages further out than it lets go, so that a stick at the edge does not flutter.
constexpr int axis_engages = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int axis_lets_go = SDL_JOYSTICK_AXIS_MAX / 3;

/// How often pads are read while the game stands still. They count only in the focused window.
constexpr play::Seconds focused_pad_period{0.05};
constexpr play::Seconds unfocused_pad_period{1};

int whole_milliseconds(play::Seconds time) {
  return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(time).count()));
}

constexpr auto hat_directions =
    std::to_array<std::pair<int, int>>({{SDL_HAT_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                        {SDL_HAT_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                                        {SDL_HAT_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                        {SDL_HAT_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}});

} // namespace

Devices::News Devices::translate(const SDL_Event& event) {
  News news;
  switch (event.type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    news.inputs.push_back({.name = key_name(event.key.keysym.scancode),
                           .pressed = event.type == SDL_KEYDOWN,
                           .modifiers = modifier_names(event.key.keysym.mod),
                           .repeat = event.key.repeat != 0,
                           .letter = letter_on(event.key.keysym)});
    break;
  case SDL_JOYDEVICEADDED: plug_in(event.jdevice.which, news); break;
  case SDL_JOYDEVICEREMOVED: pull_out(event.jdevice.which, news); break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    set_held(event.cbutton.which, pad_button_name(event.cbutton.button),
             event.cbutton.state == SDL_PRESSED, news);
    break;
  case SDL_CONTROLLERAXISMOTION:
    move_axis(event.caxis.which, event.caxis.axis, event.caxis.value, news);
    break;
  case SDL_JOYAXISMOTION:
  case SDL_JOYHATMOTION:
  case SDL_JOYBUTTONDOWN:
  case SDL_JOYBUTTONUP: translate_joystick(event, news); break;
  default: break;
  }
  return news;
}

/// SDL cannot sleep on a pad. While it is to read one, it wakes every millisecond.
void Devices::await_event(std::optional<play::Seconds> patience) const {
  if (pads_.empty()) {
    SDL_WaitEventTimeout(nullptr, patience ? whole_milliseconds(*patience) : -1);
    return;
  }
  const play::Seconds period = SDL_GetKeyboardFocus() ? focused_pad_period : unfocused_pad_period;
  for (auto left = patience.value_or(play::Seconds::max()); left.count() > 0; left -= period) {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_WaitEventTimeout(nullptr, whole_milliseconds(std::min(left, period)));
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "1");
    SDL_JoystickUpdate();
    SDL_FlushEvent(SDL_POLLSENTINEL); // Polling would stop at it, short of the pad's events.
    if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE) {
      return;
    }
  }
}

void Devices::plug_in(int index, News& news) {
  Pad pad{.joystick = Owned<SDL_Joystick>(SDL_JoystickOpen(index))};
  if (!pad.joystick) {
    return;
  }
  if (SDL_IsGameController(index) == SDL_TRUE) {
    pad.layout.reset(SDL_GameControllerOpen(index));
  }
  const char* name = SDL_JoystickName(pad.joystick.get());
  pad.name = name ? name : "Pad";
  news.notice = pad.name + " connected";
  const SDL_JoystickID id = SDL_JoystickInstanceID(pad.joystick.get());
  pads_.insert_or_assign(id, std::move(pad));
}

void Devices::pull_out(SDL_JoystickID id, News& news) {
  if (const auto pad = pads_.extract(id)) {
    for (const std::string& name : pad.mapped().held) {
      news.inputs.push_back({.name = name, .pressed = false, .device = id});
    }
    news.notice = pad.mapped().name + " disconnected";
  }
}

/// Arcade sticks and home-made panels are often joysticks of no known layout.
void Devices::translate_joystick(const SDL_Event& event, News& news) {
  const SDL_JoystickID id = event.jdevice.which;
  if (!pads_.contains(id) || pads_.at(id).layout) {
    return;
  }
  if (event.type == SDL_JOYHATMOTION) {
    for (const auto& [bit, button] : hat_directions) {
      set_held(id, pad_button_name(button), (event.jhat.value & bit) != 0, news);
    }
  } else if (event.type != SDL_JOYAXISMOTION) {
    set_held(id, numbered_button_name(event.jbutton.button), event.jbutton.state == SDL_PRESSED,
             news);
  } else if (event.jaxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
    move_axis(id, event.jaxis.axis, event.jaxis.value, news);
  }
}

void Devices::move_axis(SDL_JoystickID id, int axis, int position, News& news) {
  const bool trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  for (const bool positive : {false, true}) {
    const int travel = positive || trigger ? position : -position;
    if (travel > axis_engages || travel < axis_lets_go) {
      set_held(id, pad_axis_name(axis, positive), travel > axis_engages, news);
    }
  }
}

void Devices::set_held(SDL_JoystickID id, const std::string& name, bool held, News& news) {
  const auto pad = pads_.find(id);
  if (pad == pads_.end()) {
    return;
  }
  std::set<std::string>& names = pad->second.held;
  if (held ? names.insert(name).second : names.erase(name) > 0) {
    news.inputs.push_back({.name = name, .pressed = held, .device = id});
  }
}

} // namespace waka::desktop
