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
  std::size_t lines_seen_ = 0;
};

} // namespace waka::desktop
