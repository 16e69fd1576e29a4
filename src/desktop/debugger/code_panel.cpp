#include "desktop/debugger/code_panel.hpp"

#include "debug/source/line_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace waka::desktop {
namespace {

constexpr float gutter_columns = 2;
constexpr float address_column = 2.5F;
constexpr float bytes_column = 8;
constexpr float text_column = 17.5F;

/// A stripe beside the bytes, for what ran and what was read.
void draw_use_stripe(ImVec2 corner, debug::CodeLog::Use use) {
  if (use != debug::CodeLog::Use::None) {
    const float x = corner.x + columns(bytes_column - 0.8F);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {x, corner.y - 1}, {x + 2, corner.y + ImGui::GetTextLineHeightWithSpacing() - 1},
        use == debug::CodeLog::Use::Read ? colour::label : colour::comment);
  }
}

/// The row's bytes before they were changed. It is empty if none has been.
std::string original_bytes(PanelState& shared, const debug::Row& listed) {
  std::string bytes;
  bool changed = false;
  for (u16 address = listed.address; address != listed.next(); ++address) {
    const auto original = shared.debugger().patcher().original_at(address);
    changed = changed || original;
    bytes += fmt::format(" {:02X}", original.value_or(shared.machine().peek(address)));
  }
  return changed ? bytes : "";
}

void draw_arguments_menu(PanelState& shared, u16 routine) {
  if (!ImGui::BeginMenu("Inline arguments")) {
    return;
  }
  for (const auto& [title, form] :
       {std::pair("None", "none"), std::pair("A byte", "1"), std::pair("Two bytes", "2"),
        std::pair("Three bytes", "3"), std::pair("Bytes up to $00", "until 0"),
        std::pair("Bytes up to $FF", "until $FF"), std::pair("A table of addresses", "table")}) {
    shared.menu_item(title, fmt::format("arguments ${:04X} {}", routine, form));
  }
  ImGui::EndMenu();
}

} // namespace

void CodePanel::draw(PanelState& shared) {
  draw_heading(shared);
  shared.gather_log();
  const debug::Listing listing = shared.inspector().listing();
  if (std::exchange(assembled_, false) && shared.status().kind != PanelState::Line::Kind::Problem) {
    shared.code_wanted = listing.row_at(shared.cursor).following;
    edit_ = true;
  }
  follow(shared);
  if (shared.shows_source()) {
    draw_source(shared, listing);
  } else {
    draw_rows(shared, listing);
  }
  draw_editor(shared, listing);
}

void CodePanel::draw_heading(PanelState& shared) {
  const symbols::SourceMap& source = shared.symbols().source();
  const bool has_lines = !source.spans().empty();
  go_to_.margin = has_lines ? columns(11) : 0;
  if (const auto text = go_to_.draw(has_lines ? "Go to an address, a label or FILE:LINE"
                                              : "Go to an address or a label")) {
    shared.attempt([&] {
      const auto code = debug::parse_line_code(*text, shared.symbols());
      shared.code_wanted = code ? code->addresses.front() : shared.address_of(*text);
    });
  }
  if (!has_lines) {
    return;
  }
  ImGui::SameLine();
  if (ImGui::Checkbox("Source", &shared.source_wanted)) {
    shared.code_wanted = shared.cursor;
  }
  hint("Show source, and step by line, wherever there is some");
  const auto line = source.location_of(shared.cursor);
  if (shared.source_wanted && line && !shared.shows_source()) {
    put_wrapped(source.file_of(*line).problem(), colour::alarm);
  }
}

void CodePanel::draw_source(PanelState& shared, const debug::Listing& listing) {
  const auto line = shared.symbols().source().location_of(shared.cursor);
  if (std::exchange(moved_, false) && line) {
    source_.show(*line);
  }
  anchor_.reset();
  if (source_.draw(shared)) {
    ImGui::OpenPopup("instruction");
  }
  draw_menu(shared, listing);
}

void CodePanel::draw_rows(PanelState& shared, const debug::Listing& listing) {
  const ScrollArea area("code", -ImGui::GetFrameHeightWithSpacing(),
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float bottom = ImGui::GetCursorPosY() + ImGui::GetContentRegionAvail().y;
  bring_into_view(
      shared.cursor, listing,
      static_cast<int>(ImGui::GetContentRegionAvail().y / ImGui::GetTextLineHeightWithSpacing()));
  if (ImGui::IsWindowHovered()) {
    scroll(listing, static_cast<int>(std::lround(-3 * ImGui::GetIO().MouseWheel)));
  }
  shown_.clear();
  for (u16 address = top_; ImGui::GetCursorPosY() + ImGui::GetTextLineHeight() <= bottom;) {
    const debug::Row listed = listing.row_at(address);
    if (!listed.label.empty()) {
      put(fmt::format("{}:", listed.label), colour::label);
    }
    if (!listed.comment.empty()) {
      ImGui::SetCursorPosX(columns(bytes_column));
      put_wrapped(fmt::format("; {}", listed.comment), colour::comment);
    }
    shown_.push_back(address);
    draw_row(shared, listed);
    address = listed.following;
  }
  draw_menu(shared, listing);
}

void CodePanel::follow(PanelState& shared) {
  const Followed position(shared.timeline().now(), shared.registers().pc,
                          shared.symbols().shared_source());
  if (followed_ != position && !shared.code_wanted) {
    shared.code_wanted = shared.registers().pc;
  }
  followed_ = position;
  if (const auto wanted = std::exchange(shared.code_wanted, std::nullopt)) {
    shared.cursor = *wanted;
    anchor_.reset();
    moved_ = true;
  }
}

void CodePanel::bring_into_view(u16 address, const debug::Listing& listing, int rows) {
  constexpr std::ptrdiff_t margin = 3;
  if (std::exchange(moved_, false) && shown_.end() - std::ranges::find(shown_, address) <= margin) {
    top_ = address;
    scroll(listing, -rows / 4);
  }
}

void CodePanel::scroll(const debug::Listing& listing, int rows) {
  for (; rows < 0 && top_ > 0; ++rows) {
    top_ = listing.row_before(top_);
  }
  for (; rows > 0; --rows) {
    top_ = listing.row_at(top_).following;
  }
}

/// With Shift, the selection reaches from where it began.
void CodePanel::select(PanelState& shared, u16 address) {
  anchor_ = ImGui::GetIO().KeyShift ? std::optional(anchor_.value_or(shared.cursor)) : std::nullopt;
  shared.cursor = address;
}

void CodePanel::draw_row(PanelState& shared, const debug::Row& listed) {
  const u16 address = listed.address;
  const bool is_next = address == shared.registers().pc;
  const u16 anchor = anchor_.value_or(shared.cursor);
  const bool selected =
      address >= std::min(anchor, shared.cursor) && address <= std::max(anchor, shared.cursor);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string original = original_bytes(shared, listed);

  ImGui::PushStyleColor(ImGuiCol_Header, is_next ? colour::here : colour::raised);
  if (row(address, is_next || selected)) {
    select(shared, address);
    if (ImGui::GetIO().MousePos.x < corner.x + columns(gutter_columns)) {
      shared.toggle_breakpoint(address);
    }
  }
  ImGui::PopStyleColor();
  hint(original.empty() ? "" : "Changed from" + original);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    if (!selected) {
      select(shared, address);
    }
    ImGui::OpenPopup("instruction");
  } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    shared.code_wanted = listed.target;
    edit_ = !listed.target;
  }
  if (const debug::Breakpoint* breakpoint = shared.workspace().breakpoint_at(address)) {
    draw_breakpoint_dot(corner, breakpoint->enabled);
  }
  draw_use_stripe(corner, shared.inspector().log().use_of(address));

  constexpr std::array inks{colour::text, colour::faint, colour::data};
  const ImU32 ink = is_next ? colour::accent : inks.at(static_cast<std::size_t>(listed.kind));
  put_at(address_column, fmt::format("{:04X}", address), is_next ? colour::accent : colour::faint);
  put_at(bytes_column, listed.bytes, original.empty() ? colour::faint : colour::patched);
  put_at(listed.bytes.empty() ? bytes_column : text_column, listed.text,
         original.empty() ? ink : colour::patched);
  const std::string timing = listed.timing();
  const float timing_column = width / columns(1) - static_cast<float>(timing.size()) - 0.5F;
  if (timing_column > text_column + static_cast<float>(listed.text.size())) {
    put_at(timing_column, timing, colour::faint);
  }
}

void CodePanel::draw_menu(PanelState& shared, const debug::Listing& listing) {
  ImGui::SetNextWindowSize({columns(34), 0});
  if (!begin_popup("instruction")) {
    return;
  }
  const debug::Row listed = listing.row_at(shared.cursor);
  const u16 first = std::min(anchor_.value_or(shared.cursor), shared.cursor);
  const unsigned last = std::max(anchor_.value_or(shared.cursor), shared.cursor);
  const unsigned size =
      std::min(last + listing.row_at(static_cast<u16>(last)).length, 0x10000U) - first;
  const std::string range = fmt::format("${:04X}..${:04X}", first, first + size - 1);

  if (ImGui::MenuItem("Breakpoint", "F9",
                      shared.workspace().breakpoint_at(shared.cursor) != nullptr)) {
    shared.toggle_breakpoint(shared.cursor);
  }
  if (ImGui::MenuItem("Run to here", "F4")) {
    shared.run_to_cursor();
  }
  shared.menu_item("Run back to here", fmt::format("reverse ${:04X}", shared.cursor));
  shared.menu_item("Set PC here", fmt::format("set pc ${:04X}", shared.cursor));
  shared.menu_item("References to here", fmt::format("xref ${:04X}", shared.cursor));
  if (listed.operand && listed.operand != shared.cursor) {
    shared.menu_item(fmt::format("References to ${:04X}", *listed.operand).c_str(),
                     fmt::format("xref ${:04X}", *listed.operand));
  }
  ImGui::Separator();
  edit_ = ImGui::MenuItem("Edit") || edit_;
  shared.menu_item("Replace with NOPs",
                   fmt::format("asm ${:04X} db {}", first, fmt::join(std::vector<int>(size), ",")));
  shared.menu_item("Restore", fmt::format("unpatch ${:04X} {}", first, size));
  ImGui::Separator();
  shared.menu_item("Mark as code", "code " + range);
  shared.menu_item("Mark as data", "data " + range);
  shared.menu_item("Mark as addresses", "words " + range);
  shared.menu_item("Unmark", "unmark " + range);
  draw_arguments_menu(shared, listed.flow == z80::Flow::Call ? *listed.target : shared.cursor);
  if (const auto name = label_.draw("A label")) {
    shared.command(fmt::format("label {} ${:04X}", *name, shared.cursor));
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void CodePanel::draw_editor(PanelState& shared, const debug::Listing& listing) {
  const debug::Row listed = listing.row_at(shared.cursor);
  ImGui::AlignTextToFramePadding();
  put(fmt::format("{:04X}", shared.cursor), colour::accent);
  ImGui::SameLine();
  // The field would lose the keys again to a button of the mouse that is still down.
  if (!ImGui::IsAnyMouseDown() && std::exchange(edit_, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  if (const auto text =
          text_field("An instruction", listed.text, ImGui::GetContentRegionAvail().x / 2)) {
    shared.command(fmt::format("asm ${:04X} {}", shared.cursor, *text));
    assembled_ = true;
  }
  hint("Type an instruction, or db and bytes. Enter assembles it here");
  ImGui::SameLine();
  if (const auto text = text_field("A comment", listed.comment, -1)) {
    shared.command(fmt::format("comment ${:04X} {}", shared.cursor, *text));
  }
}

} // namespace waka::desktop
