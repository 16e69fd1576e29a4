#include "desktop/debugger/picking.hpp"

#include "desktop/debugger/widgets.hpp"

#include <fmt/format.h>

namespace waka::desktop {
namespace {

void draw_picked_menu(PanelState& shared) {
  for (const debug::Drawn& drawn : shared.picked) {
    ImGui::PushID(&drawn);
    put(drawn.title(), colour::accent);
    for (const auto [purpose, address] : drawn.cells) {
      const std::string title =
          purpose == "code" ? "Who drew it?" : fmt::format("Who set its {}?", purpose);
      if (ImGui::MenuItem(title.c_str(), fmt::format("{:04X}", address).c_str())) {
        shared.command(fmt::format("who ${:04X}", address));
        shared.memory_wanted = address;
      }
    }
    shared.menu_item("Break when it changes",
                     fmt::format("break change ${:04X}", drawn.cells.front().address));
    if (ImGui::MenuItem(drawn.sprite ? "Show in Sprites" : "Show in Tiles")) {
      shared.figure_wanted = drawn;
    }
    if (&drawn != &shared.picked.back()) {
      ImGui::Separator();
    }
    ImGui::PopID();
  }
}

} // namespace

void pick_from_picture(PanelState& shared, ImVec4 picture) {
  const float scale = (picture.z - picture.x) / video::upright_width;
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  const bool over =
      mouse.x >= picture.x && mouse.x < picture.z && mouse.y >= picture.y && mouse.y < picture.w;
  if (over && ImGui::IsWindowHovered() &&
      (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
       ImGui::IsMouseClicked(ImGuiMouseButton_Right))) {
    const auto x =
        std::min(static_cast<unsigned>((mouse.x - picture.x) / scale), video::upright_width - 1);
    const auto y =
        std::min(static_cast<unsigned>((mouse.y - picture.y) / scale), video::upright_height - 1);
    shared.picked = debug::drawn_at(shared.machine(), x, y);
    shared.memory_wanted = shared.picked.front().cells.front().address;
    if (shared.debugger().running()) {
      shared.command("pause");
    }
    shared.command(fmt::format("pixel {} {}", x, y));
    ImGui::OpenPopup("picked");
  }
  if (!ImGui::IsPopupOpen("picked")) {
    return;
  }
  const debug::Drawn& front = shared.picked.front();
  const ImVec2 low{picture.x + scale * static_cast<float>(front.left),
                   picture.y + scale * static_cast<float>(front.top)};
  const float size = scale * static_cast<float>(front.size);
  ImGui::GetWindowDrawList()->AddRect({low.x - 1, low.y - 1}, {low.x + size + 1, low.y + size + 1},
                                      colour::accent, 0, 0, 2);
  ImGui::SetNextWindowPos({low.x + size + 6, low.y}, ImGuiCond_Appearing);
  if (begin_popup("picked")) {
    draw_picked_menu(shared);
    ImGui::EndPopup();
  }
}

} // namespace waka::desktop
