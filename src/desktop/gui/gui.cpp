#include "desktop/gui/gui.hpp"

#include "desktop/gui/font_texture.hpp"
#include "desktop/gui/imgui_input.hpp"

#include <imgui.h>

#include <cmath>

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

} // namespace

Gui::Gui(Window& window) : window_(window) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  open_imgui_input(window);
  apply_theme(ImGui::GetStyle());
  allow_text_input(false);
}

Gui::~Gui() {
  close_imgui_input();
  ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) const {
  pass_to_imgui(event, window_, scale_ > 0 ? scale_ : 1);
}

void Gui::begin_frame(float scale) {
  if (scale != scale_) {
    load_fonts(scale);
  }
  begin_imgui_input(window_, scale_);
  ImGuiIO& io = ImGui::GetIO();
  const Size canvas = window_.canvas();
  io.DisplaySize = {static_cast<float>(canvas.width) / scale_,
                    static_cast<float>(canvas.height) / scale_};
  io.DisplayFramebufferScale = {scale_, scale_};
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
