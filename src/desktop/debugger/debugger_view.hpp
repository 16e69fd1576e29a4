#pragma once

#include "desktop/debugger/panels.hpp"

namespace waka::desktop {

/// Runs the session and fills the window, in place of plain play. It keeps the debugger's goal and
/// the frontend's pause in agreement, and must be gone before the session is.
class DebuggerView {
public:
  /// Throws an `InputError` if a symbol file is unusable.
  explicit DebuggerView(play::Frontend& frontend) : frontend_(frontend), shared_(frontend) {}

  /// Sees each key and button first, and returns whether that is the end of it.
  bool handle(const play::InputEvent& input);

  /// Runs to the end of a frame, or pauses the frontend sooner.
  void run_frame();

  /// Lays out ImGui's windows. While paused, this is called only after input.
  void draw(const DrawContext& context);

private:
  void obey();
  void advance();

  play::Frontend& frontend_;
  PanelState shared_;
  Panels panels_;
};

} // namespace waka::desktop
