#include "play/input/input_router.hpp"

#include <algorithm>

namespace waka::play {

std::vector<Action> InputRouter::press(const InputEvent& event, const Bindings& bindings,
                                       bool cocktail) {
  namespace control = board::control;
  std::vector<Action> bound = bindings.actions_for(event.modifiers, event.name);
  if (event.repeat) {
    return bound;
  }
  board::Controls controls = 0;
  for (const Action action : bound) {
    controls |= info(action).control;
  }
  const board::Controls first_stick = controls & control::stick;
  if (cocktail && event.device != InputEvent::keyboard) {
    controls = session::on_both_sticks(controls);
  } else if (!cocktail && first_stick != 0) {
    // In the first release's settings, D is both the right of WASD and the second stick's left.
    controls &= static_cast<board::Controls>(~control::stick2);
  }
  held_.push_back({event.device, event.name, bound, controls});
  update_panel();
  return bound;
}

void InputRouter::release(const InputEvent& event) {
  std::erase_if(held_, [&](const Held& held) {
    return held.device == event.device && held.name == event.name;
  });
  update_panel();
}

void InputRouter::release_all() {
  held_.clear();
  update_panel();
  panel_.forget_taps();
}

bool InputRouter::holds(Action action) const {
  return std::ranges::any_of(
      held_, [&](const Held& held) { return std::ranges::count(held.actions, action) > 0; });
}

void InputRouter::update_panel() {
  board::Controls controls = 0;
  for (const Held& held : held_) {
    controls |= held.controls;
  }
  panel_.hold(controls);
}

} // namespace waka::play
