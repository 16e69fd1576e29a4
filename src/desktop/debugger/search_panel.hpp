#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The command `search`, and its candidates with their values now.
class SearchPanel {
public:
  void draw(PanelState& shared);

private:
  void draw_tests(PanelState& shared);
  void draw_frames(PanelState& shared);
  void ask(PanelState& shared, std::string_view test) const;
  void draw_results(PanelState& shared);

  int storage_ = 0;
  bool between_ = false;
  std::array<u64, 2> frames_{1, 1};
  u16 chosen_ = 0;
  Prompt test_;
};

} // namespace waka::desktop
