#include "desktop/gui/paint.hpp"

#include "desktop/gui/theme.hpp"

#include <cfloat>

namespace waka::desktop {
namespace {

float height_of(const ImFont* font) {
  return font->FontSize * ImGui::GetIO().FontGlobalScale;
}

/// Goes back to the first byte of a character of UTF-8.
std::size_t character_start(const std::string& text, std::size_t offset) {
  while (offset > 0 && (text[offset] & 0xC0) == 0x80) {
    --offset;
  }
  return offset;
}

} // namespace

ImVec2 text_size(const ImFont* font, const std::string& text, float wrap) {
  return font->CalcTextSizeA(height_of(font), FLT_MAX, wrap, text.c_str());
}

void paint_text(const ImFont* font, ImVec2 corner, ImU32 colour, const std::string& text,
                float wrap) {
  ImGui::GetForegroundDrawList()->AddText(font, height_of(font), corner, colour, text.c_str(),
                                          nullptr, wrap);
}

std::string shortened(const ImFont* font, const std::string& text, float width) {
  std::string result = text;
  for (std::size_t kept = text.size() / 2; kept > 0 && text_size(font, result).x > width; --kept) {
    result = text.substr(0, character_start(text, kept - 1)) + "..." +
             text.substr(character_start(text, text.size() - kept + 1));
  }
  return result;
}

void paint_card(ImVec2 top_left, ImVec2 bottom_right, ImU32 outline) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(top_left, bottom_right, colour::panel, card_rounding);
  list.AddRect(top_left, bottom_right, outline, card_rounding);
}

} // namespace waka::desktop
