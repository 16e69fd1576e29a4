// What a key or a pad's button can be bound to.
#pragma once

#include "board/inputs.hpp"

#include <array>
#include <cstddef>
#include <string_view>

namespace waka::play {

enum class Action : u8 {
  Up,
  Left,
  Right,
  Down,
  Coin,
  Start1,
  Start2,
  Coin2,
  Credit,
  Up2,
  Left2,
  Right2,
  Down2,
  Menu,
  Pause,
  FrameAdvance,
  FastForward,
  Rewind,
  SaveState,
  LoadState,
  NextSlot,
  UndoLoad,
  Mark,
  Retry,
  Slower,
  Faster,
  SeekBack,
  SeekForward,
  Record,
  Overlay,
  Autopilot,
  Debugger,
  Screenshot,
  FullScreen,
  Reset,
  Service,
  RackTest,
  Quit,
};

struct ActionInfo {
  Action action;
  std::string_view name; ///< In the settings file.
  std::string_view label;
  std::string_view default_inputs; ///< Separated by commas.
  board::Controls control = 0;     ///< What it closes while it is held.
  /// Further defaults, which the first release lacked. They give way to a settings file's own use.
  std::string_view later_inputs{};
};

/// In the order of `Action`. Where MAME has a key for something, it comes first. The exception is
/// D, the left of its second player, which is the right of WASD here.
inline constexpr auto actions = std::to_array<ActionInfo>({
    {Action::Up, "up", "Up", "Up,W,Pad Up,Pad Stick Up", board::control::up},
    {Action::Left, "left", "Left", "Left,A,Pad Left,Pad Stick Left", board::control::left},
    {Action::Right, "right", "Right", "Right,D,Pad Right,Pad Stick Right", board::control::right},
    {Action::Down, "down", "Down", "Down,S,Pad Down,Pad Stick Down", board::control::down},
    {Action::Coin, "coin", "Coin", "5,Pad Back", board::control::coin, "Pad Button 1"},
    {Action::Start1, "start1", "One-player start", "1,Return,Pad Start", board::control::start1,
     "Pad Button 2"},
    {Action::Start2, "start2", "Two-player start", "2", board::control::start2,
     "Pad B,Pad Button 3"},
    {Action::Coin2, "coin2", "Second coin slot", "6", board::control::coin2},
    {Action::Credit, "credit", "Service credit", "9", board::control::credit},
    {Action::Up2, "up2", "Player 2 up", "R", board::control::up2, "Keypad 8"},
    {Action::Left2, "left2", "Player 2 left", "", board::control::left2, "E,Keypad 4"},
    {Action::Right2, "right2", "Player 2 right", "G", board::control::right2, "Keypad 6"},
    {Action::Down2, "down2", "Player 2 down", "F", board::control::down2, "Keypad 2"},
    {Action::Menu, "menu", "Menu", "Tab,Pad Guide,Pad Y", 0, "Pad Button 4"},
    {Action::Pause, "pause", "Pause", "P,Pause"},
    {Action::FrameAdvance, "frame_advance", "Frame advance", "Shift+P,Period"},
    {Action::FastForward, "fast_forward", "Fast-forward", "Insert,Space,Pad RB"},
    {Action::Rewind, "rewind", "Rewind", "Backspace,Pad LB"},
    {Action::SaveState, "save_state", "Save state", "Shift+F7"},
    {Action::LoadState, "load_state", "Load state", "F7"},
    {Action::NextSlot, "next_slot", "Next slot", "F6"},
    {Action::UndoLoad, "undo_load", "Undo a load", "", 0, "F8"},
    {Action::Mark, "mark", "Mark this moment", "", 0, "Shift+F5,Pad LT"},
    {Action::Retry, "retry", "Retry", "", 0, "F5,Pad RT"},
    {Action::Slower, "slower", "Slower", "", 0, "-"},
    {Action::Faster, "faster", "Faster", "", 0, "="},
    {Action::SeekBack, "seek_back", "Seek back in a replay", "", 0, "PageUp"},
    {Action::SeekForward, "seek_forward", "Seek forward in a replay", "", 0, "PageDown"},
    {Action::Record, "record", "Record a replay", "F9"},
    {Action::Overlay, "overlay", "Ghost overlay", "O,Pad X"},
    {Action::Autopilot, "autopilot", "Autopilot", "I"},
    {Action::Debugger, "debugger", "Debugger", "Backquote"},
    {Action::Screenshot, "screenshot", "Screenshot", "F12"},
    {Action::FullScreen, "full_screen", "Full screen", "Alt+Return,F11"},
    {Action::Reset, "reset", "Reset", "F3"},
    {Action::Service, "service", "Service mode", "F2"},
    {Action::RackTest, "rack_test", "Rack test", "F1"},
    {Action::Quit, "quit", "Quit", "Escape"},
});

constexpr std::size_t index_of(Action action) {
  return static_cast<std::size_t>(action);
}

constexpr const ActionInfo& info(Action action) {
  return actions[index_of(action)];
}

} // namespace waka::play
