// What the board puts out: the picture and the sound.
#pragma once

#include "desktop/debugger/draw_context.hpp"
#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// The live picture. Paused in mid-frame, it shows the beam, and dims what is left of the last.
void draw_screen(PanelState& shared, const DrawContext& context);

/// A scope for each voice.
void draw_voices(PanelState& shared);

} // namespace waka::desktop
