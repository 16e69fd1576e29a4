#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// All 64 KB as the Z80 would read them, but with what was written to the write-only registers. The
/// selected byte can be edited, and traced to its writer.
class MemoryPanel {
public:
  void draw(PanelState& shared);

private:
  void draw_selection(PanelState& shared);
  void draw_row(PanelState& shared, u16 first);
  void draw_cell(PanelState& shared, u16 address, float column, std::string_view text);

  u16 selected_ = 0;
  int bytes_per_row_ = 16;
  bool reveal_ = false;
  bool edit_ = false; ///< The byte's field is to get the keys.
  bool open_menu_ = false;
  Prompt go_to_;
};

} // namespace waka::desktop
