#pragma once

#include "desktop/debugger/desk.hpp"

namespace waka::desktop {

/// The buttons that move through time, and under them a slider over the whole history.
class Toolbar {
public:
  void draw(Desk& desk);

  /// Queues the command of a key such as `Shift+F11`, and returns whether it has one.
  static bool press(Desk& desk, std::string_view key);

private:
  void draw_menus(Desk& desk);

  int line_ = 112;
  int level_ = 1;
};

/// The time, and why the debugger stopped.
void draw_status(Desk& desk);

} // namespace waka::desktop
