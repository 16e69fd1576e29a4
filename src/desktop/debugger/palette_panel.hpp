#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// The sixteen inks and the 32 colours. A click changes one.
void draw_palette(PanelState& shared);

} // namespace waka::desktop
