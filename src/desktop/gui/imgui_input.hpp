// SDL's input, to Dear ImGui. Its releases differ here, and nowhere else in waka.
#pragma once

#include "desktop/platform/window.hpp"

namespace waka::desktop {

/// ImGui's own back end knows nothing of a picture that is turned or scaled. `scale` is the pixels
/// for each of the interface's units.
void pass_to_imgui(const SDL_Event& event, const Window& window, float scale);

/// Call it before `ImGui::NewFrame`.
void begin_imgui_input(const Window& window, float scale);

void open_imgui_input(const Window& window);
void close_imgui_input();

} // namespace waka::desktop
