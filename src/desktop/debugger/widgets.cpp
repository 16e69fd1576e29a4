#include "desktop/debugger/widgets.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace waka::desktop {

float columns(float count) {
  constexpr std::string_view ruler = "0000000000"; // ImGui rounds a text's width up.
  return count * ImGui::CalcTextSize(ruler.data(), ruler.data() + ruler.size()).x / ruler.size();
}

void put(std::string_view text, ImU32 ink) {
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  ImGui::TextUnformatted(text.empty() ? "" : text.data(),
                         text.empty() ? nullptr : text.data() + text.size());
  ImGui::PopStyleColor();
}

void put_wrapped(std::string_view text, ImU32 ink) {
  ImGui::PushTextWrapPos();
  put(text, ink);
  ImGui::PopTextWrapPos();
}

void put_at(float column, std::string_view text, ImU32 ink) {
  ImGui::SameLine(ImGui::GetCursorStartPos().x + ImGui::GetScrollX() + columns(column) + 1);
  put(text, ink);
}

bool fits_beside(float width) {
  const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  return ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= edge;
}

float button_width(const char* label) {
  return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
}

bool button_beside(const char* label, float gap) {
  if (fits_beside(button_width(label) + std::max(gap, 0.F))) {
    ImGui::SameLine(0, gap);
  }
  return ImGui::Button(label);
}

void heading(std::string_view title) {
  ImGui::Spacing();
  put(title, colour::accent);
  ImGui::Separator();
}

void hint(std::string_view text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !text.empty()) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(columns(80));
    put(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
  }
}

void draw_breakpoint_dot(ImVec2 corner, bool enabled) {
  const float half = ImGui::GetTextLineHeight() / 2;
  ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + half, corner.y + half}, half - 2,
                                              enabled ? colour::alarm : colour::faint);
}

bool row(int id, bool selected) {
  return ImGui::Selectable(fmt::format("##{}", id).c_str(), selected);
}

std::vector<std::string_view> wrap_line(std::string_view line, std::size_t width) {
  std::vector<std::string_view> rows;
  while (line.size() > width) {
    const std::size_t space = line.rfind(' ', width);
    std::size_t end = space == std::string_view::npos || space < width / 2 ? width : space;
    while (end > 1 && (line[end] & 0xC0) == 0x80) { // Within a character of UTF-8.
      --end;
    }
    rows.push_back(line.substr(0, end));
    line.remove_prefix(end == space ? end + 1 : end);
  }
  rows.push_back(line);
  return rows;
}

std::optional<unsigned> hex_field(unsigned value, int digits, ImU32 ink) {
  std::string text = fmt::format("{:0{}X}", value, digits);
  ImGui::SetNextItemWidth(columns(static_cast<float>(digits)) +
                          2 * ImGui::GetStyle().FramePadding.x + 1);
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  const bool entered = ImGui::InputText(
      "##hex", text.data(), text.size() + 1,
      ImGuiInputTextFlags_CharsHexadecimal | ImGuiInputTextFlags_CharsUppercase |
          ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue |
          ImGuiInputTextFlags_NoHorizontalScroll);
  ImGui::PopStyleColor();
  const auto typed = base::parse_hex(text.substr(0, text.find('\0')));
  return entered && typed ? std::optional(static_cast<unsigned>(*typed)) : std::nullopt;
}

std::optional<std::string> text_field(const char* placeholder, std::string_view value,
                                      float width) {
  constexpr std::size_t room = 400;
  std::string text(value);
  text.resize(text.size() + room);
  ImGui::PushID(placeholder);
  ImGui::SetNextItemWidth(width);
  const bool entered = ImGui::InputTextWithHint("##text", placeholder, text.data(), text.size(),
                                                ImGuiInputTextFlags_EnterReturnsTrue |
                                                    ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopID();
  return entered ? std::optional(text.substr(0, text.find('\0'))) : std::nullopt;
}

bool begin_popup(const char* id) {
  ImGui::PushStyleColor(ImGuiCol_Border, colour::edge);
  const bool open = ImGui::BeginPopup(id);
  ImGui::PopStyleColor();
  if (open && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) {
    ImGui::CloseCurrentPopup();
  }
  return open;
}

std::optional<std::string> Prompt::draw(const char* placeholder, ImGuiInputTextCallback on_arrow,
                                        void* context) {
  ImGui::PushID(this);
  ImGui::SetNextItemWidth(-1 - margin);
  const bool entered = ImGui::InputTextWithHint(
      "##prompt", placeholder, text_.data(), text_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | (on_arrow ? ImGuiInputTextFlags_CallbackHistory : 0),
      on_arrow, context);
  ImGui::PopID();
  if (!entered || text_.front() == '\0') {
    return std::nullopt;
  }
  std::string text = text_.data();
  text_ = {};
  return text;
}

} // namespace waka::desktop
