#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The user's breakpoints and watches.
class MarksPanel {
public:
  void draw(PanelState& shared);

private:
  Prompt breakpoint_;
  Prompt watch_;
};

} // namespace waka::desktop
