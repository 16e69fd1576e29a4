#pragma once

#include "desktop/debugger/desk.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// All 64 KB as the Z80 would read them. The selected byte can be edited, and traced to its writer.
class MemoryPanel {
public:
  void draw(Desk& desk);

private:
  void draw_selection(Desk& desk);
  void draw_row(Desk& desk, u16 first);

  u16 selected_ = 0;
  bool reveal_ = false;
  Prompt go_to_;
};

} // namespace waka::desktop
