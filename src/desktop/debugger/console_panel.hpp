#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// Commands as text. The arrow keys recall earlier ones.
class ConsolePanel {
public:
  void draw(PanelState& shared);

private:
  static int recall(ImGuiInputTextCallbackData* field);

  Prompt prompt_;
  std::vector<std::string> typed_;
  std::size_t recalled_ = 0;
  std::vector<std::pair<std::string_view, PanelState::Line::Kind>> rows_; ///< The lines, wrapped.
  std::pair<std::size_t, std::size_t> layout_; ///< The count of lines and the width, for `rows_`.
};

} // namespace waka::desktop
