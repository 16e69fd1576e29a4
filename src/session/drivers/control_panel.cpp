#include "session/drivers/control_panel.hpp"

#include <algorithm>
#include <bit>

namespace waka::session {
namespace {

using board::Controls;

/// The original program takes a coin after two frames open and two closed. This is twice that.
constexpr unsigned pulse_frames = 4;

constexpr int directions_per_stick = 4;

bool includes(const std::vector<Controls>& directions, Controls direction) {
  return std::ranges::find(directions, direction) != directions.end();
}

} // namespace

void ControlPanel::Stick::hold(Controls now) {
  for (Controls direction = 1; direction <= directions; direction <<= 1) {
    const bool pressed = (now & directions & direction) != 0;
    if (pressed == includes(held, direction)) {
      continue;
    }
    std::erase(taps, direction);
    if (pressed) {
      held.push_back(direction);
      unseen |= direction;
      continue;
    }
    std::erase(held, direction);
    if ((unseen & direction) != 0) {
      taps.push_back(direction);
    }
  }
}

Controls ControlPanel::Stick::sample() {
  if (!taps.empty()) {
    const Controls tap = taps.front();
    taps.erase(taps.begin());
    return tap;
  }
  unseen = 0;
  return held.empty() ? Controls{0} : held.back();
}

Controls ControlPanel::Button::sample(Controls held) {
  if (frames_to_stay == 0) {
    const bool opens = closed && (presses_waiting > 0 || (held & control) == 0);
    const bool closes = !closed && presses_waiting > 0;
    if (opens || closes) {
      closed = closes;
      presses_waiting -= closes ? 1 : 0;
      frames_to_stay = pulse_frames;
    }
  }
  frames_to_stay -= frames_to_stay > 0 ? 1 : 0;
  return closed ? control : Controls{0};
}

void ControlPanel::hold(Controls held) {
  for (Stick& stick : sticks_) {
    stick.hold(held);
  }
  for (Button& button : buttons_) {
    if ((held & ~held_ & button.control) != 0) {
      ++button.presses_waiting;
    }
  }
  held_ = held;
}

Controls ControlPanel::sample() {
  Controls closed = held_ & toggle_switches;
  for (Stick& stick : sticks_) {
    closed |= stick.sample();
  }
  for (Button& button : buttons_) {
    closed |= button.sample(held_);
  }
  return closed;
}

void ControlPanel::forget_taps() {
  for (Stick& stick : sticks_) {
    stick.taps.clear();
  }
  for (Button& button : buttons_) {
    button.presses_waiting =
        std::min(button.presses_waiting, (held_ & button.control) != 0 ? 1U : 0U);
  }
}

// Each stick's held directions, oldest first, then each button's counts. Taps are left out: they
// happen only between frames.
ControlPanel::Snapshot ControlPanel::snapshot() const {
  Snapshot bytes{};
  u8* next = bytes.data();
  for (const Stick& stick : sticks_) {
    std::ranges::transform(stick.held, next, [](Controls direction) {
      return static_cast<u8>(std::bit_width(direction));
    });
    next += directions_per_stick;
  }
  for (const Button& button : buttons_) {
    *next++ = static_cast<u8>(std::min(button.presses_waiting, 255U));
    *next++ = static_cast<u8>(button.frames_to_stay);
    *next++ = static_cast<u8>((button.closed ? 1 : 0) | ((held_ & button.control) != 0 ? 2 : 0));
  }
  return bytes;
}

void ControlPanel::restore(const Snapshot& snapshot) {
  *this = {};
  const u8* next = snapshot.data();
  for (Stick& stick : sticks_) {
    for (int i = 0; i < directions_per_stick; ++i) {
      held_ |= static_cast<Controls>((1U << *next++ % 16 >> 1) & stick.directions);
      stick.hold(held_);
    }
    stick.unseen = 0;
  }
  for (Button& button : buttons_) {
    button.presses_waiting = *next++;
    button.frames_to_stay = std::min<unsigned>(*next++, pulse_frames);
    button.closed = (*next & 1) != 0;
    if ((*next++ & 2) != 0) {
      held_ |= button.control;
    }
  }
}

} // namespace waka::session
