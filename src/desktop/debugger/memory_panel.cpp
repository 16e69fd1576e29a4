#include "desktop/debugger/memory_panel.hpp"

#include "debug/listing.hpp"

#include <fmt/core.h>

namespace waka::desktop {
namespace {

constexpr int bytes_per_row = 16;

} // namespace

void MemoryPanel::draw(PanelState& shared) {
  if (const auto text = go_to_.draw("Go to an address or a label")) {
    shared.memory_wanted = shared.address_of(*text);
  }
  if (const auto wanted = std::exchange(shared.memory_wanted, std::nullopt)) {
    selected_ = *wanted;
    reveal_ = true;
  }
  {
    const ScrollArea area("bytes", -ImGui::GetFrameHeightWithSpacing());
    visible_rows(0x10000 / bytes_per_row,
                 [&](int index) { draw_row(shared, static_cast<u16>(index * bytes_per_row)); });
    if (std::exchange(reveal_, false)) {
      const int first_row = selected_ / bytes_per_row;
      ImGui::SetScrollY(static_cast<float>(first_row) * ImGui::GetTextLineHeightWithSpacing());
    }
  }
  draw_selection(shared);
}

void MemoryPanel::draw_row(PanelState& shared, u16 first) {
  put(fmt::format("{:04X}", first), colour::label);
  for (int offset = 0; offset < bytes_per_row; ++offset) {
    const auto address = static_cast<u16>(first + offset);
    const u8 value = shared.machine().peek(address);
    const int column = 6 + 3 * offset + offset / 8;
    const ImU32 ink = value == 0 ? colour::faint : colour::text;
    put_at(static_cast<float>(column), fmt::format("{:02X}", value),
           address == selected_ ? colour::accent : ink);
    if (address == selected_) {
      const ImVec2 low = ImGui::GetItemRectMin();
      const ImVec2 high = ImGui::GetItemRectMax();
      ImGui::GetWindowDrawList()->AddRect({low.x - 3, low.y}, {high.x + 3, high.y + 1},
                                          colour::accent);
    }
    if (ImGui::IsItemHovered()) {
      hint(debug::describe_address(shared.symbols(), address));
      selected_ = ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? address : selected_;
    }
  }
}

void MemoryPanel::draw_selection(PanelState& shared) {
  ImGui::AlignTextToFramePadding();
  put(fmt::format("{:04X}", selected_), colour::accent);
  hint(debug::place_name(shared.symbols(), selected_));
  ImGui::SameLine();
  if (const auto typed = hex_field(shared.machine().peek(selected_), 2)) {
    shared.command(fmt::format("poke ${:04X} ${:02X}", selected_, *typed));
  }
  const auto button = [&](const char* label, const std::string& command) {
    ImGui::SameLine();
    if (ImGui::Button(label)) {
      shared.command(command);
    }
  };
  const std::string where = shared.workspace().text_for(selected_);
  button("Who changed it?", "who " + where);
  button("Break on write", "break write " + where);
  button("Watch", fmt::format("watch [{}]", where));
}

} // namespace waka::desktop
