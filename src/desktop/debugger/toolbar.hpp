#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// The buttons that move through time, and under them a slider over the whole history.
class Toolbar {
public:
  void draw(PanelState& shared);

  /// Queues the command of a key such as `Shift+F11`, and returns whether it has one.
  static bool press(PanelState& shared, std::string_view key);

private:
  void draw_menus(PanelState& shared);

  int line_ = 112;
  int level_ = 1;
};

/// The time, and why the debugger stopped.
void draw_status(PanelState& shared);

} // namespace waka::desktop
