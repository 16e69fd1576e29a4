#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The answer to the last `xref`. A click shows the instruction.
class ReferencesPanel {
public:
  void draw(PanelState& shared);

private:
  Prompt address_;
};

} // namespace waka::desktop
