#include "desktop/debugger/memory_panel.hpp"

#include "board/address_map.hpp"
#include "debug/variables/cells.hpp"
#include "desktop/debugger/address_menu.hpp"

#include <fmt/format.h>

namespace waka::desktop {
namespace {

float hex_column(int offset) {
  const int gaps = offset / 8;
  return 5.5F + 2.7F * static_cast<float>(offset) + 0.6F * static_cast<float>(gaps);
}

ImU32 ink_of_byte(PanelState& shared, u16 address) {
  if (shared.debugger().patcher().original_at(address)) {
    return colour::patched;
  }
  if (shared.inspector().freezer().holds(address)) {
    return colour::label;
  }
  if (debug::written_value(shared.machine().state(), address)) {
    return colour::data;
  }
  return shared.machine().peek(address) == 0 ? colour::faint : colour::text;
}

std::string about_byte(PanelState& shared, u16 address) {
  std::string text = debug::describe_address(shared.symbols(), address);
  if (const std::string_view comment = shared.workspace().notes().comment_at(address);
      !comment.empty()) {
    text += fmt::format("\n; {}", comment);
  }
  if (const auto original = shared.debugger().patcher().original_at(address)) {
    text += fmt::format("\nChanged from {:02X}", *original);
  }
  if (debug::written_value(shared.machine().state(), address)) {
    text += fmt::format("\nAs it was written. A read gives {:02X}", shared.machine().peek(address));
  }
  return shared.inspector().freezer().holds(address) ? text + "\nFrozen" : text;
}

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
    const ScrollArea area("bytes", -ImGui::GetFrameHeightWithSpacing(),
                          ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const int fitting = ImGui::GetContentRegionAvail().x >= columns(hex_column(16) + 16) ? 16 : 8;
    reveal_ = std::exchange(bytes_per_row_, fitting) != fitting || reveal_;
    visible_rows(0x10000 / bytes_per_row_,
                 [&](int index) { draw_row(shared, static_cast<u16>(index * bytes_per_row_)); });
    if (std::exchange(reveal_, false)) {
      const int first_row = selected_ / bytes_per_row_;
      ImGui::SetScrollY(static_cast<float>(first_row) * ImGui::GetTextLineHeightWithSpacing());
    }
  }
  draw_selection(shared);
}

void MemoryPanel::draw_row(PanelState& shared, u16 first) {
  put(fmt::format("{:04X}", first), colour::label);
  for (int offset = 0; offset < bytes_per_row_; ++offset) {
    const auto address = static_cast<u16>(first + offset);
    const u8 value = debug::held_value(shared.machine(), address);
    draw_cell(shared, address, hex_column(offset), fmt::format("{:02X}", value));
    draw_cell(shared, address, hex_column(bytes_per_row_) + static_cast<float>(offset),
              std::string(1, debug::as_letter(value)));
  }
}

void MemoryPanel::draw_cell(PanelState& shared, u16 address, float column, std::string_view text) {
  put_at(column, text, ink_of_byte(shared, address));
  if (address == selected_) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const auto margin = static_cast<float>(text.size());
    ImGui::GetWindowDrawList()->AddRect({low.x - margin, low.y}, {high.x + margin, high.y + 1},
                                        colour::accent);
  }
  if (!ImGui::IsItemHovered()) {
    return;
  }
  hint(about_byte(shared, address));
  open_menu_ = open_menu_ || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  edit_ = edit_ || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  if (open_menu_ || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    selected_ = address;
  }
}

void MemoryPanel::draw_selection(PanelState& shared) {
  ImGui::AlignTextToFramePadding();
  put(fmt::format("{:04X}", selected_), colour::accent);
  hint(debug::place_name(shared.symbols(), selected_));
  ImGui::SameLine();
  if (!ImGui::IsAnyMouseDown() && std::exchange(edit_, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  if (const auto typed = hex_field(debug::held_value(shared.machine(), selected_), 2)) {
    const char* in_ram = shared.inspector().freezer().holds(selected_) ? "freeze" : "poke";
    shared.command(fmt::format("{} ${:04X} ${:02X}",
                               board::on_shared_bus(selected_) ? in_ram : "patch", selected_,
                               *typed));
    ++selected_;
    edit_ = true;
  }
  hint("Enter changes the byte, and moves to the next. Esc stops editing");
  const auto button = [&](const char* label, const std::string& command) {
    // More has them all, so those with no room are left out.
    if (fits_beside(button_width(label) + button_width("More") + columns(1)) &&
        button_beside(label)) {
      shared.command(command);
    }
  };
  const std::string where = shared.workspace().text_for(selected_);
  button("Who changed it?", "who " + where);
  button("Break on write", "break write " + where);
  button("Watch", fmt::format("watch [{}]", where));
  button("Plot", "plot " + where);
  ImGui::SameLine();
  if (ImGui::Button("More") || std::exchange(open_menu_, false)) {
    ImGui::OpenPopup("byte");
  }
  if (begin_popup("byte")) {
    draw_address_menu(shared, selected_);
    ImGui::EndPopup();
  }
}

} // namespace waka::desktop
