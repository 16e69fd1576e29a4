// What the board puts out: the picture and the sound.
#pragma once

#include "desktop/debugger/desk.hpp"
#include "desktop/takeover.hpp"

namespace waka::desktop {

/// The live picture. Paused in mid-frame, it shows the beam, and dims what is left of the last.
void draw_screen(Desk& desk, const DrawContext& context);

/// A scope for each voice.
void draw_voices(Desk& desk);

} // namespace waka::desktop
