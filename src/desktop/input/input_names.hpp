// The names by which the settings know keys and buttons. A key is named for its place on a US
// keyboard, so that WASD and the digits are where they should be on any other.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>

namespace waka::desktop {

std::string key_name(SDL_Scancode key);

/// For `play::InputEvent::letter`.
char letter_on(const SDL_Keysym& key);

/// An input's name for the user to read, with the letter that their layout has in that place.
std::string shown_name(const std::string& input);

bool is_modifier_key(const std::string& name);

/// Empty, or like `Ctrl+Alt+Shift+`.
std::string modifier_names(Uint16 modifiers);

std::string pad_button_name(int button);
std::string pad_axis_name(int axis, bool positive);

/// A button of a joystick whose layout SDL does not know.
std::string numbered_button_name(int button);

/// The usual spelling of a name that someone typed, if it is one.
std::optional<std::string> spell_input(const std::string& typed);

} // namespace waka::desktop
