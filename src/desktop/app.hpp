#pragma once

#include "desktop/debugger/debugger_view.hpp"
#include "desktop/gui/gui.hpp"
#include "desktop/gui/hud.hpp"
#include "desktop/input/devices.hpp"
#include "desktop/menu/pages.hpp"
#include "desktop/picture/overlay_view.hpp"
#include "desktop/picture/screen.hpp"
#include "desktop/platform/speaker.hpp"

namespace waka::desktop {

/// The window. Call `tick` and `wait` in turn.
class App {
public:
  explicit App(play::Frontend& frontend, bool debugger = false);

  /// Reads the input, runs the frames that are due and shows the last. False once the frontend is
  /// quitting. A debugger outside the window gives `run_frame`, and runs them itself.
  bool tick(std::function<void()> run_frame = {});

  /// Sleeps until there is something to do.
  void wait();

private:
  // Time: app.cpp.
  bool running() const;
  void run_frames();
  void report_sound();
  void follow_settings();
  void fit_window();

  // Input: app_input.cpp.
  void read_events();
  void handle(const SDL_Event& event);
  void handle(const play::InputEvent& input);
  void perform(play::Action action);
  void toggle_menu();
  void toggle_debugger();

  // Drawing: app_drawing.cpp.
  void draw();
  float draw_game(const Fonts& fonts);
  ImVec4 draw_picture(ImDrawList& list, ImVec2 top_left, ImVec2 bottom_right);
  std::vector<std::string> badges() const;

  static play::Seconds now() { return std::chrono::steady_clock::now().time_since_epoch(); }

  play::Frontend& frontend_;
  play::Settings applied_;
  Size plain_size_; ///< The window's, without the overlay and the debugger.
  Window window_;
  Gui gui_{window_};
  Screen screen_{window_.renderer()};
  OverlayView overlay_view_{window_.renderer()};
  Speaker speaker_;
  Devices devices_;
  play::FramePacer pacer_;
  Hud hud_;
  Menu menu_;
  Texture menu_picture_{SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeLinear};
  Pages pages_;
  std::optional<DebuggerView> debugger_;
  std::function<void()> outside_debugger_;
  Size first_size_;
  std::optional<Size> enlarged_size_;
  bool had_sound_ = true;
  bool seeking_ = false;  ///< Whether the seek bar is held.
  bool offering_ = false; ///< Whether the menu is asking about the kept game.

  /// ImGui takes a few frames to settle after input or a stop, though the game stands still. With
  /// 1.90, three are too few for a newly focused field to take the keys.
  static constexpr int redraws_to_settle = 5;
  int redraws_wanted_ = 0;
};

} // namespace waka::desktop
