#pragma once

#include "board/inputs.hpp"

#include <array>
#include <vector>

namespace waka::session {

/// These stay as they are left, where the others spring back.
inline constexpr board::Controls toggle_switches = board::control::test | board::control::rack;

/// For one device that two players at a cocktail table pass between them.
constexpr board::Controls on_both_sticks(board::Controls held) {
  namespace control = board::control;
  return static_cast<board::Controls>(held |
                                      (held & control::stick) * (control::up2 / control::up));
}

/// Makes keys and pads behave like the cabinet's sticks, buttons and coin slots.
class ControlPanel {
public:
  /// Says what the player holds now. Call it on every change, however brief.
  void hold(board::Controls held);

  /// What the board sees in the next frame. Call it once for each frame.
  board::Controls sample();

  /// Drops presses that are over, but that no frame has seen yet.
  void forget_taps();

  /// All that the panel remembers just after `sample`, for a saved state. Any bytes can be
  /// restored.
  using Snapshot = std::array<u8, 23>;
  Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);

private:
  /// The cabinet's stick has a gate that closes one switch at a time. Here the newest one wins.
  struct Stick {
    board::Controls directions;
    std::vector<board::Controls> held; ///< Oldest first.
    std::vector<board::Controls> taps; ///< Pressed and released between two frames.
    board::Controls unseen = 0;

    void hold(board::Controls now);
    board::Controls sample();
  };

  /// Closes for long enough to pass a program's debouncing, and opens between two presses.
  struct Button {
    board::Controls control;
    unsigned presses_waiting = 0;
    bool closed = false;
    unsigned frames_to_stay = 0;

    board::Controls sample(board::Controls held);
  };

  board::Controls held_ = 0;
  std::array<Stick, 2> sticks_{{{board::control::stick}, {board::control::stick2}}};
  std::array<Button, 5> buttons_{{{board::control::coin},
                                  {board::control::coin2},
                                  {board::control::credit},
                                  {board::control::start1},
                                  {board::control::start2}}};
};

} // namespace waka::session
