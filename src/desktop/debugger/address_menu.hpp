#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// The items of a popup, for all that can be done with a byte.
void draw_address_menu(PanelState& shared, u16 address);

} // namespace waka::desktop
