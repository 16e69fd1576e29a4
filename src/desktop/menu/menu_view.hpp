#pragma once

#include "desktop/gui/theme.hpp"
#include "desktop/menu/menu.hpp"

namespace waka::desktop {

/// Draws an open menu over everything else, and lets the mouse work it.
void show_menu(Menu& menu, const Fonts& fonts, ImTextureID picture);

} // namespace waka::desktop
