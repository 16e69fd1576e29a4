#pragma once

#include "desktop/platform/sdl.hpp"

#include <imgui.h>

namespace waka::desktop {

/// Builds the atlas, and gives it a texture, which must last for as long as its fonts are used.
Owned<SDL_Texture> upload_fonts(SDL_Renderer* renderer, ImFontAtlas& atlas);

} // namespace waka::desktop
