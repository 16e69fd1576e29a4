#include "desktop/gui/gui.hpp"

#include "desktop/gui/font_texture.hpp"

#include <imgui.h>
#include <imgui_impl_sdl.h>

#include <cmath>
#include <utility>

namespace waka::desktop {
namespace {

SDL_Rect in_pixels(const ImVec4& clip, float scale) {
  const auto pixel = [&](float units) { return static_cast<int>(std::lround(units * scale)); };
  return {pixel(clip.x), pixel(clip.y), pixel(clip.z) - pixel(clip.x),
          pixel(clip.w) - pixel(clip.y)};
}

/// Debian's library lacks ImGui's own back end for SDL_Renderer.
void render_list(SDL_Renderer* renderer, ImDrawList& list, float scale) {
  for (ImDrawVert& vertex : list.VtxBuffer) {
    vertex.pos = {vertex.pos.x * scale, vertex.pos.y * scale};
  }
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const SDL_Rect clip = in_pixels(command.ClipRect, scale);
    if (SDL_RectEmpty(&clip) == SDL_TRUE) {
      continue;
    }
    SDL_RenderSetClipRect(renderer, &clip);
    if (command.UserCallback) {
      command.UserCallback(&list, &command);
    } else if (command.ElemCount > 0) {
      constexpr int stride = sizeof(ImDrawVert);
      const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
      SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x,
                            stride, reinterpret_cast<const SDL_Color*>(&first.col), stride,
                            &first.uv.x, stride,
                            list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                            &list.IdxBuffer.Data[command.IdxOffset],
                            static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

/// While it is on, an input method takes the keys. SDL starts with it on.
void allow_text_input(bool wanted) {
  if (wanted != (SDL_EventState(SDL_TEXTINPUT, SDL_QUERY) == SDL_ENABLE)) {
    wanted ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

/// ImGui's back end finds Ctrl+A and the like by their places on a US keyboard.
void find_shortcut_letters(ImGuiIO& io) {
  for (const auto& [key, letter] : {std::pair{ImGuiKey_A, SDLK_a}, std::pair{ImGuiKey_C, SDLK_c},
                                    std::pair{ImGuiKey_V, SDLK_v}, std::pair{ImGuiKey_X, SDLK_x},
                                    std::pair{ImGuiKey_Y, SDLK_y}, std::pair{ImGuiKey_Z, SDLK_z}}) {
    if (const SDL_Scancode place = SDL_GetScancodeFromKey(letter); place != SDL_SCANCODE_UNKNOWN) {
      io.KeyMap[key] = place;
    }
  }
}

} // namespace

Gui::Gui(Window& window) : window_(window) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui_ImplSDL2_InitForSDLRenderer(window.handle());
  apply_theme(ImGui::GetStyle());
  allow_text_input(false);
}

Gui::~Gui() {
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
}

void Gui::begin_frame(float scale) {
  if (scale != scale_) {
    load_fonts(scale);
  }
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  const Size canvas = window_.canvas();
  io.DisplaySize = {static_cast<float>(canvas.width) / scale_,
                    static_cast<float>(canvas.height) / scale_};
  io.DisplayFramebufferScale = {scale_, scale_};
  if (ImGui::IsMousePosValid()) {
    // ImGui's back end takes the position on the desktop, which X11 leaves stale after a warp.
    SDL_Point local{};
    SDL_GetMouseState(&local.x, &local.y);
    const SDL_FPoint mouse =
        window_.on_canvas({static_cast<float>(local.x), static_cast<float>(local.y)});
    io.MousePos = {mouse.x / scale_, mouse.y / scale_};
  }
  find_shortcut_letters(io);
  ImGui::NewFrame();
  allow_text_input(io.WantTextInput);
}

void Gui::end_frame() {
  ImGui::Render();
  window_.begin_frame();
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) {
    render_list(window_.renderer(), *data.CmdLists[index], scale_);
  }
}

void Gui::load_fonts(float scale) {
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  fonts_ = add_fonts(*io.Fonts, scale);
  io.FontGlobalScale = 1 / scale;
  scale_ = scale;
  font_texture_ = upload_fonts(window_.renderer(), *io.Fonts);
}

} // namespace waka::desktop
