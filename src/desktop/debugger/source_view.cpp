#include "desktop/debugger/source_view.hpp"

#include "base/text.hpp"
#include "debug/source/objects.hpp"
#include "debug/source/patched_lines.hpp"
#include "desktop/debugger/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace waka::desktop {
namespace {

constexpr float source_column = 6.5F;
constexpr std::size_t most_details = 6;

/// What the line at PC does not show: the line of its macro, or the locals of its function.
std::vector<std::string> details_at_pc(PanelState& shared) {
  const symbols::SourceMap& source = shared.symbols().source();
  std::vector<std::string> details;
  if (shared.debugger().running()) {
    return details;
  }
  if (const symbols::LineSpan* span = source.span_at(shared.registers().pc);
      span != nullptr && span->in_macro) {
    details.push_back(
        fmt::format("{}  {}", source.describe(*span->in_macro),
                    base::trim(source.file_of(*span->in_macro).line(span->in_macro->line))));
  }
  for (const debug::Object& local :
       debug::locals_of(debug::innermost_frame(shared.machine(), source), source)) {
    details.push_back(fmt::format("{} = {}", local.name,
                                  debug::describe_object(local, source, shared.machine())));
  }
  if (details.size() > most_details) {
    details.resize(most_details);
    details.back() = "'locals' in the console lists the rest";
  }
  return details;
}

} // namespace

bool SourceView::draw(PanelState& shared) {
  const symbols::SourceMap& source = shared.symbols().source();
  file_ = std::min(wanted_ ? wanted_->file : file_, source.files().size() - 1);
  draw_files(source);
  if (const std::string problem = source.files()[file_].problem(); !problem.empty()) {
    put_wrapped(problem, colour::alarm);
  }
  const std::vector<std::string> details = details_at_pc(shared);
  bool wants_menu = false;
  {
    const ScrollArea area("source",
                          -ImGui::GetFrameHeightWithSpacing() -
                              static_cast<float>(details.size()) *
                                  ImGui::GetTextLineHeightWithSpacing(),
                          ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const bool is_new = std::get<1>(laid_out_for_) != file_ || rows_.empty();
    lay_out(shared);
    // ImGui limits the scrolling by the last picture's rows, so new ones are scrolled to again.
    if (wanted_) {
      scroll_to(wanted_->line);
      wanted_ = is_new && !rows_.empty() ? wanted_ : std::nullopt;
    }
    const auto patched = debug::patched_lines(shared.debugger());
    visible_rows(rows_.size(),
                 [&](int index) { wants_menu = draw_row(shared, index, patched) || wants_menu; });
  }
  for (const std::string& detail : details) {
    put(detail, colour::data);
    hint(detail);
  }
  return wants_menu;
}

void SourceView::draw_files(const symbols::SourceMap& source) {
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##files", source.files()[file_].name.c_str(),
                         ImGuiComboFlags_HeightLarge)) {
    return;
  }
  std::map<std::string, std::size_t> by_name;
  for (const symbols::SourceFile& file : source.files()) {
    by_name.emplace(file.name, by_name.size());
  }
  for (const auto& [name, number] : by_name) {
    if (ImGui::Selectable(name.c_str(), number == file_)) {
      file_ = number;
      wanted_ = {number, 1};
    }
  }
  ImGui::EndCombo();
}

void SourceView::lay_out(const PanelState& shared) {
  const auto width = static_cast<std::size_t>(
      std::max(ImGui::GetContentRegionAvail().x / columns(1) - source_column, 0.0F));
  const std::tuple purpose(shared.symbols().shared_source(), file_, width);
  if (std::exchange(laid_out_for_, purpose) == purpose) {
    return;
  }
  const symbols::SourceMap& source = shared.symbols().source();
  rows_ = lay_out_source(source.files()[file_], width);
  addresses_.clear();
  for (const symbols::LineSpan& span : source.spans()) {
    for (const auto& line : {std::optional(span.location), span.in_macro}) {
      if (line && line->file == file_) {
        addresses_.emplace(line->line, span.address);
      }
    }
  }
}

void SourceView::scroll_to(unsigned line) {
  const float step = ImGui::GetTextLineHeightWithSpacing();
  const auto first = std::ranges::lower_bound(rows_, line, {}, &SourceRow::line);
  const float top = static_cast<float>(first - rows_.begin()) * step;
  const float height = ImGui::GetWindowHeight();
  if (top < ImGui::GetScrollY() + step || top > ImGui::GetScrollY() + height - 4 * step) {
    ImGui::SetScrollY(std::max(0.0F, top - std::floor(height / 3 / step) * step));
  }
}

bool SourceView::draw_row(PanelState& shared, int index,
                          const std::set<symbols::Location>& patched) const {
  const symbols::SourceMap& source = shared.symbols().source();
  const SourceRow& shown = rows_.at(static_cast<std::size_t>(index));
  const symbols::Location line{file_, shown.line};
  const auto code = addresses_.find(shown.line);
  const bool has_code = code != addresses_.end();
  const bool is_next = source.location_of(shared.registers().pc) == line;
  const ImVec2 corner = ImGui::GetCursorScreenPos();

  ImGui::PushStyleColor(ImGuiCol_Header, is_next ? colour::here : colour::raised);
  const bool clicked = row(index, is_next || source.location_of(shared.cursor) == line);
  ImGui::PopStyleColor();
  const bool wants_menu = has_code && ImGui::IsItemClicked(ImGuiMouseButton_Right);
  if (has_code && (clicked || wants_menu)) {
    shared.cursor = code->second;
  }
  if (clicked && ImGui::GetIO().MousePos.x < corner.x + columns(source_column)) {
    shared.toggle_breakpoint(line);
  } else if (has_code && ImGui::IsItemHovered() &&
             ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    shared.code_wanted = shared.inspector().listing().row_at(code->second).target;
  }
  hint(patched.contains(line) ? "This line's code has been patched" : "");

  if (!shown.goes_on) {
    if (const debug::Breakpoint* breakpoint = shared.workspace().breakpoint_on(line)) {
      draw_breakpoint_dot(corner, breakpoint->enabled);
    }
    put_at(1.5F, fmt::format("{:>4}", shown.line), is_next ? colour::accent : colour::faint);
  }
  const ImU32 idle = shown.code.ends_with(':') ? colour::label : colour::text;
  const ImU32 ink = is_next ? colour::accent : idle;
  put_at(source_column, shown.code, patched.contains(line) ? colour::patched : ink);
  ImGui::SameLine(0, 0);
  put(shown.comment, colour::comment);
  return wants_menu;
}

} // namespace waka::desktop
