#include "desktop/input/input_names.hpp"

#include "base/text.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace waka::desktop {
namespace {

struct Modifier {
  Uint16 mask;
  std::string_view prefix;
};

constexpr auto modifier_prefixes =
    std::to_array<Modifier>({{KMOD_CTRL, "Ctrl+"}, {KMOD_ALT, "Alt+"}, {KMOD_SHIFT, "Shift+"}});

/// SDL names these by their marks, which are too small to see in a list.
constexpr auto spelled_out_keys =
    std::to_array<std::pair<SDL_Scancode, std::string_view>>({{SDL_SCANCODE_GRAVE, "Backquote"},
                                                              {SDL_SCANCODE_PERIOD, "Period"},
                                                              {SDL_SCANCODE_COMMA, "Comma"}});

/// In SDL's order.
constexpr std::array pad_buttons{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "LS",
                                 "RS", "LB", "RB", "Up", "Down", "Left",  "Right"};

/// The two ends of each axis. A trigger has only the second.
constexpr std::array pad_axis_ends{
    "Stick Left", "Stick Right",  "Stick Up", "Stick Down", "Stick 2 Left", "Stick 2 Right",
    "Stick 2 Up", "Stick 2 Down", "LT",       "LT",         "RT",           "RT"};

constexpr int most_buttons = 64;

std::optional<std::string> spell_pad_input(std::string_view lower_case) {
  for (int number = 0; number < most_buttons; ++number) {
    const int axis = number / 2 % SDL_CONTROLLER_AXIS_MAX;
    for (const std::string& name : {pad_button_name(number), numbered_button_name(number),
                                    pad_axis_name(axis, number % 2 == 1)}) {
      if (base::to_lower(name) == lower_case) {
        return name;
      }
    }
  }
  return std::nullopt;
}

SDL_Scancode key_named(const std::string& lower_case) {
  for (const auto& [key, name] : spelled_out_keys) {
    if (base::to_lower(name) == lower_case) {
      return key;
    }
  }
  return lower_case == "enter" ? SDL_SCANCODE_RETURN : SDL_GetScancodeFromName(lower_case.c_str());
}

} // namespace

std::string key_name(SDL_Scancode key) {
  for (const auto& [spelled_out, name] : spelled_out_keys) {
    if (key == spelled_out) {
      return std::string(name);
    }
  }
  return SDL_GetScancodeName(key);
}

char letter_on(const SDL_Keysym& key) {
  // A French keyboard's digits need Shift.
  const bool digit_row = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  return !digit_row && key.sym > ' ' && key.sym < SDLK_DELETE ? static_cast<char>(key.sym) : '\0';
}

std::string shown_name(const std::string& input) {
  const std::size_t start = input.size() > 1 ? input.rfind('+', input.size() - 2) + 1 : 0;
  const SDL_Scancode place = key_named(base::to_lower(input.substr(start)));
  const SDL_Keycode mark = SDL_GetKeyFromScancode(place);
  const bool is_letter =
      (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) || (mark >= SDLK_a && mark <= SDLK_z);
  return is_letter && letter_on({place, mark}) != 0 ? input.substr(0, start) + SDL_GetKeyName(mark)
                                                    : input;
}

bool is_modifier_key(const std::string& name) {
  const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
  return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

std::string modifier_names(Uint16 modifiers) {
  std::string names;
  for (const auto& [mask, prefix] : modifier_prefixes) {
    names += (modifiers & mask) != 0 ? prefix : "";
  }
  return names;
}

std::string pad_button_name(int button) {
  return button < std::ssize(pad_buttons) ? std::string("Pad ") + pad_buttons.at(button)
                                          : numbered_button_name(button);
}

std::string pad_axis_name(int axis, bool positive) {
  return std::string("Pad ") + pad_axis_ends.at(2 * axis + (positive ? 1 : 0));
}

std::string numbered_button_name(int button) {
  return "Pad Button " + std::to_string(button + 1);
}

std::optional<std::string> spell_input(const std::string& typed) {
  std::string rest = base::to_lower(base::trim(typed));
  if (rest.starts_with("pad ")) {
    return spell_pad_input(rest);
  }
  Uint16 modifiers = 0;
  for (const auto& [mask, prefix] : modifier_prefixes) {
    if (const auto place = rest.find(base::to_lower(prefix)); place != std::string::npos) {
      rest.erase(place, prefix.size());
      modifiers |= mask;
    }
  }
  const SDL_Scancode key = key_named(rest);
  if (key == SDL_SCANCODE_UNKNOWN) {
    return std::nullopt;
  }
  return modifier_names(modifiers) + key_name(key);
}

} // namespace waka::desktop
