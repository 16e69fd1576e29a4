#include "desktop/debugger/code_panel.hpp"

#include "debug/listing.hpp"

#include <fmt/core.h>

#include <cmath>

namespace waka::desktop {
namespace {

constexpr float gutter_columns = 2;
constexpr float address_column = 2.5F;
constexpr float bytes_column = 8;
constexpr float text_column = 17.5F;

void draw_breakpoint_dot(ImVec2 corner, bool enabled) {
  const float half = ImGui::GetTextLineHeight() / 2;
  ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + half, corner.y + half}, half - 2,
                                              enabled ? colour::alarm : colour::faint);
}

} // namespace

void CodePanel::draw(PanelState& shared) {
  if (const auto text = go_to_.draw("Go to an address or a label")) {
    shared.code_wanted = shared.address_of(*text);
  }
  const ScrollArea area("code", 0,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const auto rows =
      static_cast<int>(ImGui::GetContentRegionAvail().y / ImGui::GetTextLineHeightWithSpacing());
  follow(shared, rows);
  if (ImGui::IsWindowHovered()) {
    scroll(shared, static_cast<int>(std::lround(-3 * ImGui::GetIO().MouseWheel)));
  }
  shown_.clear();
  u16 address = top_;
  for (int used = 0; used < rows; ++used) {
    if (const std::string_view label = shared.symbols().label_at(address); !label.empty()) {
      put(fmt::format("{}:", label), colour::label);
      ++used;
    }
    shown_.push_back(address);
    address = draw_instruction(shared, address);
  }
  draw_menu(shared);
}

void CodePanel::follow(PanelState& shared, int rows) {
  const std::pair position(shared.timeline().now(), shared.registers().pc);
  if (followed_ != position && !shared.code_wanted) {
    shared.code_wanted = position.second;
  }
  followed_ = position;
  if (const auto wanted = std::exchange(shared.code_wanted, std::nullopt)) {
    shared.cursor = *wanted;
    constexpr std::ptrdiff_t margin = 3;
    if (shown_.end() - std::ranges::find(shown_, *wanted) <= margin) {
      top_ = *wanted;
      scroll(shared, -rows / 4);
    }
  }
}

void CodePanel::scroll(PanelState& shared, int instructions) {
  for (; instructions < 0 && top_ > 0; ++instructions) {
    top_ = debug::previous_instruction(shared.machine(), shared.symbols(), top_);
  }
  for (; instructions > 0; --instructions) {
    top_ = debug::list_instruction(shared.machine(), {}, top_).next();
  }
}

u16 CodePanel::draw_instruction(PanelState& shared, u16 address) {
  const auto listed = debug::list_instruction(shared.machine(), shared.symbols(), address);
  const bool is_next = address == shared.registers().pc;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;

  ImGui::PushStyleColor(ImGuiCol_Header, is_next ? colour::here : colour::raised);
  if (row(address, is_next || address == shared.cursor)) {
    shared.cursor = address;
    if (ImGui::GetIO().MousePos.x < corner.x + columns(gutter_columns)) {
      shared.toggle_breakpoint(address);
    }
  }
  ImGui::PopStyleColor();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    shared.cursor = address;
    ImGui::OpenPopup("instruction");
  } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    shared.code_wanted = listed.target;
  }
  if (const debug::Breakpoint* breakpoint = shared.workspace().breakpoint_at(address)) {
    draw_breakpoint_dot(corner, breakpoint->enabled);
  }
  put_at(address_column, fmt::format("{:04X}", address), is_next ? colour::accent : colour::faint);
  put_at(bytes_column, listed.bytes, colour::faint);
  put_at(text_column, listed.text, is_next ? colour::accent : colour::text);
  const std::string timing = listed.timing();
  const float timing_column = width / columns(1) - static_cast<float>(timing.size()) - 0.5F;
  if (timing_column > text_column + static_cast<float>(listed.text.size())) {
    put_at(timing_column, timing, colour::faint);
  }
  return listed.next();
}

void CodePanel::draw_menu(PanelState& shared) {
  ImGui::SetNextWindowSize({columns(30), 0});
  if (!begin_popup("instruction")) {
    return;
  }
  if (ImGui::MenuItem("Breakpoint", "F9",
                      shared.workspace().breakpoint_at(shared.cursor) != nullptr)) {
    shared.toggle_breakpoint(shared.cursor);
  }
  if (ImGui::MenuItem("Run to here", "F4")) {
    shared.run_to_cursor();
  }
  if (ImGui::MenuItem("Run back to here")) {
    shared.command(fmt::format("reverse ${:04X}", shared.cursor));
  }
  if (ImGui::MenuItem("Set PC here")) {
    shared.command(fmt::format("set pc ${:04X}", shared.cursor));
  }
  if (const auto name = label_.draw("Give it a label")) {
    shared.command(fmt::format("label {} ${:04X}", *name, shared.cursor));
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

} // namespace waka::desktop
