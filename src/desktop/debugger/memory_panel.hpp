#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// All 64 KB as the Z80 would read them. The selected byte can be edited, and traced to its writer.
class MemoryPanel {
public:
  void draw(PanelState& shared);

private:
  void draw_selection(PanelState& shared);
  void draw_row(PanelState& shared, u16 first);

  u16 selected_ = 0;
  bool reveal_ = false;
  Prompt go_to_;
};

} // namespace waka::desktop
