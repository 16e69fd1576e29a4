#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// A click on the picture selects the sprite or the tile there, and offers who drew it. `picture`
/// is its left, top, right and bottom.
void pick_from_picture(PanelState& shared, ImVec4 picture);

} // namespace waka::desktop
