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

void CodePanel::draw(Desk& desk) {
  if (const auto text = go_to_.draw("Go to an address or a label")) {
    desk.code_wanted = desk.address_of(*text);
  }
  const ScrollArea area("code", 0,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const auto rows =
      static_cast<int>(ImGui::GetContentRegionAvail().y / ImGui::GetTextLineHeightWithSpacing());
  follow(desk, rows);
  if (ImGui::IsWindowHovered()) {
    scroll(desk, static_cast<int>(std::lround(-3 * ImGui::GetIO().MouseWheel)));
  }
  shown_.clear();
  u16 address = top_;
  for (int used = 0; used < rows; ++used) {
    if (const std::string_view label = desk.symbols().label_at(address); !label.empty()) {
      put(fmt::format("{}:", label), colour::label);
      ++used;
    }
    shown_.push_back(address);
    address = draw_instruction(desk, address);
  }
  draw_menu(desk);
}

void CodePanel::follow(Desk& desk, int rows) {
  const std::pair position(desk.timeline().now(), desk.registers().pc);
  if (followed_ != position && !desk.code_wanted) {
    desk.code_wanted = position.second;
  }
  followed_ = position;
  if (const auto wanted = std::exchange(desk.code_wanted, std::nullopt)) {
    desk.cursor = *wanted;
    constexpr std::ptrdiff_t margin = 3;
    if (shown_.end() - std::ranges::find(shown_, *wanted) <= margin) {
      top_ = *wanted;
      scroll(desk, -rows / 4);
    }
  }
}

void CodePanel::scroll(Desk& desk, int instructions) {
  for (; instructions < 0 && top_ > 0; ++instructions) {
    top_ = debug::previous_instruction(desk.machine(), desk.symbols(), top_);
  }
  for (; instructions > 0; --instructions) {
    top_ = debug::list_instruction(desk.machine(), {}, top_).next();
  }
}

u16 CodePanel::draw_instruction(Desk& desk, u16 address) {
  const auto listed = debug::list_instruction(desk.machine(), desk.symbols(), address);
  const bool is_next = address == desk.registers().pc;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;

  ImGui::PushStyleColor(ImGuiCol_Header, is_next ? colour::here : colour::raised);
  if (row(address, is_next || address == desk.cursor)) {
    desk.cursor = address;
    if (ImGui::GetIO().MousePos.x < corner.x + columns(gutter_columns)) {
      desk.toggle_breakpoint(address);
    }
  }
  ImGui::PopStyleColor();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    desk.cursor = address;
    ImGui::OpenPopup("instruction");
  } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    desk.code_wanted = listed.target;
  }
  if (const debug::Breakpoint* breakpoint = desk.workspace().breakpoint_at(address)) {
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

void CodePanel::draw_menu(Desk& desk) {
  ImGui::SetNextWindowSize({columns(30), 0});
  if (!begin_popup("instruction")) {
    return;
  }
  if (ImGui::MenuItem("Breakpoint", "F9", desk.workspace().breakpoint_at(desk.cursor) != nullptr)) {
    desk.toggle_breakpoint(desk.cursor);
  }
  if (ImGui::MenuItem("Run to here", "F4")) {
    desk.run_to_cursor();
  }
  if (ImGui::MenuItem("Run back to here")) {
    desk.command(fmt::format("reverse ${:04X}", desk.cursor));
  }
  if (ImGui::MenuItem("Set PC here")) {
    desk.command(fmt::format("set pc ${:04X}", desk.cursor));
  }
  if (const auto name = label_.draw("Give it a label")) {
    desk.command(fmt::format("label {} ${:04X}", *name, desk.cursor));
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

} // namespace waka::desktop
