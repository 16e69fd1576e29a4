#include "desktop/gui/imgui_input.hpp"

#include <imgui.h>

#define WAKA_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18700)
#if WAKA_IMGUI_QUEUES_INPUT
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <cfloat>
#include <utility>

namespace waka::desktop {
namespace {

ImVec2 in_units(SDL_Point point, const Window& window, float scale) {
  const SDL_FPoint pixel =
      window.on_canvas({static_cast<float>(point.x), static_cast<float>(point.y)});
  return {pixel.x / scale, pixel.y / scale};
}

/// ImGui's back end takes the position on the desktop, which X11 leaves stale after a warp.
ImVec2 mouse_position(const Window& window, float scale) {
  SDL_Point local{};
  SDL_GetMouseState(&local.x, &local.y);
  return in_units(local, window, scale);
}

} // namespace

void open_imgui_input(const Window& window) {
#if WAKA_IMGUI_QUEUES_INPUT
  ImGui_ImplSDL2_InitForSDLRenderer(window.handle(), window.renderer());
#else
  ImGui_ImplSDL2_InitForSDLRenderer(window.handle());
#endif
}

void close_imgui_input() {
  ImGui_ImplSDL2_Shutdown();
}

#if WAKA_IMGUI_QUEUES_INPUT

void pass_to_imgui(const SDL_Event& event, const Window& window, float scale) {
  if (event.type == SDL_MOUSEMOTION) {
    const ImVec2 mouse = in_units({event.motion.x, event.motion.y}, window, scale);
    ImGui::GetIO().AddMousePosEvent(mouse.x, mouse.y);
  } else {
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
}

void begin_imgui_input(const Window& window, float scale) {
  ImGuiIO& io = ImGui::GetIO();
  io.SetAppAcceptingEvents(false); // The back end would queue a position of its own.
  ImGui_ImplSDL2_NewFrame();
  io.SetAppAcceptingEvents(true);
  const ImVec2 mouse = SDL_GetMouseFocus() == window.handle() ? mouse_position(window, scale)
                                                              : ImVec2(-FLT_MAX, -FLT_MAX);
  io.AddMousePosEvent(mouse.x, mouse.y);
}

#else

void pass_to_imgui(const SDL_Event& event, const Window& /*window*/, float /*scale*/) {
  ImGui_ImplSDL2_ProcessEvent(&event);
}

void begin_imgui_input(const Window& window, float scale) {
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsMousePosValid()) {
    io.MousePos = mouse_position(window, scale);
  }
  // The back end finds Ctrl+A and the like by their places on a US keyboard.
  for (const auto& [key, letter] : {std::pair{ImGuiKey_A, SDLK_a}, std::pair{ImGuiKey_C, SDLK_c},
                                    std::pair{ImGuiKey_V, SDLK_v}, std::pair{ImGuiKey_X, SDLK_x},
                                    std::pair{ImGuiKey_Y, SDLK_y}, std::pair{ImGuiKey_Z, SDLK_z}}) {
    if (const SDL_Scancode place = SDL_GetScancodeFromKey(letter); place != SDL_SCANCODE_UNKNOWN) {
      io.KeyMap[key] = place;
    }
  }
}

#endif

} // namespace waka::desktop
