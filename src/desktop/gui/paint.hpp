// Text and cards drawn straight to the top layer, for the menu and the notices.
#pragma once

#include <imgui.h>

#include <string>

namespace waka::desktop {

inline constexpr float card_rounding = 8;

/// `wrap` is the width at which lines break, or 0.
ImVec2 text_size(const ImFont* font, const std::string& text, float wrap = 0);

void paint_text(const ImFont* font, ImVec2 corner, ImU32 colour, const std::string& text,
                float wrap = 0);

/// Drops the middle of a text that is wider than `width`.
std::string shortened(const ImFont* font, const std::string& text, float width);

void paint_card(ImVec2 top_left, ImVec2 bottom_right, ImU32 outline);

} // namespace waka::desktop
