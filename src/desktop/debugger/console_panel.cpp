#include "desktop/debugger/console_panel.hpp"

namespace waka::desktop {

void ConsolePanel::draw(PanelState& shared) {
  {
    const ScrollArea area("lines", -ImGui::GetFrameHeightWithSpacing(),
                          ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const auto width =
        static_cast<std::size_t>(std::max(ImGui::GetContentRegionAvail().x / columns(1), 8.F));
    const std::pair layout(shared.lines_written(), width);
    const bool changed = std::exchange(layout_, layout) != layout;
    if (changed) {
      rows_.clear();
      for (const PanelState::Line& line : shared.lines()) {
        for (const std::string_view part : wrap_line(line.text, width)) {
          rows_.emplace_back(part, line.kind);
        }
      }
    }
    visible_rows(rows_.size(), [&](int index) {
      constexpr std::array inks{colour::text, colour::accent, colour::alarm};
      put(rows_[index].first, inks.at(static_cast<std::size_t>(rows_[index].second)));
    });
    if (changed) {
      ImGui::SetScrollY(ImGui::GetCursorPosY());
    }
  }
  if (const auto line = prompt_.draw("A command, or help", recall, this)) {
    shared.command(*line);
    typed_.push_back(*line);
    recalled_ = typed_.size();
    ImGui::SetKeyboardFocusHere(-1);
  }
}

int ConsolePanel::recall(ImGuiInputTextCallbackData* field) {
  auto& panel = *static_cast<ConsolePanel*>(field->UserData);
  if (field->EventKey == ImGuiKey_UpArrow) {
    panel.recalled_ -= panel.recalled_ > 0 ? 1 : 0;
  } else {
    panel.recalled_ = std::min(panel.recalled_ + 1, panel.typed_.size());
  }
  field->DeleteChars(0, field->BufTextLen);
  if (panel.recalled_ < panel.typed_.size()) {
    field->InsertChars(0, panel.typed_[panel.recalled_].c_str());
  }
  return 0;
}

} // namespace waka::desktop
