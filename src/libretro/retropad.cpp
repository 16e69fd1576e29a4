#include "libretro/retropad.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace waka::libretro {
namespace {

namespace control = board::control;

struct PadButton {
  unsigned port;
  unsigned id;
  board::Controls closes;
  const char* label;
};

constexpr std::array pad_buttons{
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_UP, control::up, "Up"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_DOWN, control::down, "Down"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_LEFT, control::left, "Left"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_RIGHT, control::right, "Right"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_SELECT, control::coin, "Coin"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_START, control::start1, "1-player start"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_R, control::start2, "2-player start"},
    PadButton{0, RETRO_DEVICE_ID_JOYPAD_L, control::credit, "Service credit"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_UP, control::up2, "Up"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_DOWN, control::down2, "Down"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_LEFT, control::left2, "Left"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_RIGHT, control::right2, "Right"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_SELECT, control::coin2, "Coin"},
    PadButton{1, RETRO_DEVICE_ID_JOYPAD_START, control::start2, "2-player start"},
};

/// The second stick's switches lie this many bits above the first's.
constexpr unsigned second_stick_shift = 8;

/// The direction that a pad's left stick is nearest to, as the first stick's switch.
board::Controls read_analog_stick(const Callbacks& frontend, unsigned port) {
  constexpr int half_way = 0x4000;
  const auto axis = [&](unsigned id) -> int {
    return frontend.input_state(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id);
  };
  const int x = axis(RETRO_DEVICE_ID_ANALOG_X);
  const int y = axis(RETRO_DEVICE_ID_ANALOG_Y);
  if (std::max(std::abs(x), std::abs(y)) < half_way) {
    return 0;
  }
  if (std::abs(x) > std::abs(y)) {
    return x < 0 ? control::left : control::right;
  }
  return y < 0 ? control::up : control::down;
}

} // namespace

void describe_pads(const Callbacks& frontend) {
  std::array<retro_input_descriptor, pad_buttons.size() + 1> descriptors{}; // The last stays null.
  std::ranges::transform(pad_buttons, descriptors.begin(), [](const PadButton& button) {
    return retro_input_descriptor{button.port, RETRO_DEVICE_JOYPAD, 0, button.id, button.label};
  });
  frontend.tell(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
}

board::Controls read_pads(const Callbacks& frontend, bool cocktail) {
  frontend.poll_input();
  unsigned held = read_analog_stick(frontend, 0);
  held |= read_analog_stick(frontend, 1) << second_stick_shift;
  for (const PadButton& button : pad_buttons) {
    if (frontend.input_state(button.port, RETRO_DEVICE_JOYPAD, 0, button.id) != 0) {
      held |= button.closes;
    }
  }
  if (!cocktail) {
    held = (held & ~control::stick2) | (held & control::stick2) >> second_stick_shift;
  }
  return static_cast<board::Controls>(held);
}

} // namespace waka::libretro
