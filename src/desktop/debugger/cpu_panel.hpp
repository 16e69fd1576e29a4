#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// The registers and flags, the last step's bus cycles and the call stack.
class CpuPanel {
public:
  void draw(PanelState& shared);

private:
  void draw_register(PanelState& shared, std::string_view name, float column) const;

  std::optional<Tick> time_;
  z80::Registers current_;
  z80::Registers previous_; ///< At the position that was shown before, to mark what has changed.
};

} // namespace waka::desktop
