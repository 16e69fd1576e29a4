#include "desktop/debugger/console_panel.hpp"

namespace waka::desktop {

void ConsolePanel::draw(PanelState& shared) {
  {
    const ScrollArea area("lines", -ImGui::GetFrameHeightWithSpacing(),
                          ImGuiWindowFlags_HorizontalScrollbar);
    visible_rows(shared.lines().size(), [&](int index) {
      constexpr std::array inks{colour::text, colour::accent, colour::alarm};
      const PanelState::Line& line = shared.lines()[index];
      put(line.text, inks.at(static_cast<std::size_t>(line.kind)));
    });
    if (std::exchange(lines_seen_, shared.lines_written()) != shared.lines_written()) {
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
