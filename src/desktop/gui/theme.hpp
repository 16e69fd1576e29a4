// The interface's colours and type.
#pragma once

#include <imgui.h>

namespace waka::desktop {

namespace colour {
inline constexpr ImU32 panel = IM_COL32(16, 18, 34, 255);
inline constexpr ImU32 raised = IM_COL32(36, 41, 74, 255);
inline constexpr ImU32 edge = IM_COL32(66, 76, 140, 255);
inline constexpr ImU32 text = IM_COL32(232, 234, 246, 255);
inline constexpr ImU32 faint = IM_COL32(148, 155, 190, 255);
inline constexpr ImU32 accent = IM_COL32(255, 208, 64, 255);
inline constexpr ImU32 alarm = IM_COL32(255, 112, 112, 255);
inline constexpr ImU32 shade = IM_COL32(0, 0, 0, 150);
} // namespace colour

struct Fonts {
  ImFont* code = nullptr; ///< Small and of fixed width. ImGui's widgets use it unless told not to.
  ImFont* small = nullptr;
  ImFont* body = nullptr;
  ImFont* title = nullptr;
};

/// Takes the system's fonts, and ImGui's own where it finds none.
Fonts add_fonts(ImFontAtlas& atlas, float scale);

void apply_theme(ImGuiStyle& style);

} // namespace waka::desktop
