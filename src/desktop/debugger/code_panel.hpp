#pragma once

#include "desktop/debugger/panel_state.hpp"
#include "desktop/debugger/widgets.hpp"

namespace waka::desktop {

/// The disassembly. It follows PC whenever the machine moves.
class CodePanel {
public:
  void draw(PanelState& shared);

private:
  void follow(PanelState& shared, int rows);
  void scroll(PanelState& shared, int instructions);
  /// Returns the address of the next.
  static u16 draw_instruction(PanelState& shared, u16 address);
  void draw_menu(PanelState& shared);

  u16 top_ = 0;
  std::vector<u16> shown_;
  std::optional<std::pair<Tick, u16>> followed_; ///< The time and PC.
  Prompt go_to_;
  Prompt label_;
};

} // namespace waka::desktop
