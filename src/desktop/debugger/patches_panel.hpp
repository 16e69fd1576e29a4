#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The changed bytes, and what can be done with them: undo, what if, checksum and export.
class PatchesPanel {
public:
  void draw(PanelState& shared);

private:
  Prompt export_;
};

} // namespace waka::desktop
