#pragma once

#include "play/input/bindings.hpp"
#include "session/drivers/control_panel.hpp"

#include <string>
#include <vector>

namespace waka::play {

/// A key, a button or one direction of an axis, going down or coming up.
struct InputEvent {
  static constexpr int keyboard = -1;

  std::string name;
  bool pressed = true;
  int device = keyboard;
  std::string modifiers;
  bool repeat = false;
  char letter = 0; ///< On the key in the user's layout, in lower case. 0 if that is not ASCII.
};

/// Follows which inputs are held, and works the control panel with those that are bound to it.
class InputRouter {
public:
  /// Returns the actions of the input. On a cocktail table, every pad moves both sticks.
  std::vector<Action> press(const InputEvent& event, const Bindings& bindings, bool cocktail);

  void release(const InputEvent& event);
  void release_all();

  bool holds(Action action) const;

  session::ControlPanel& panel() { return panel_; }

private:
  struct Held {
    int device;
    std::string name;
    std::vector<Action> actions;
    board::Controls controls;
  };

  void update_panel();

  std::vector<Held> held_;
  session::ControlPanel panel_;
};

} // namespace waka::play
