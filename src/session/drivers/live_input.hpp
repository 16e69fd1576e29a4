#pragma once

#include "session/drivers/control_panel.hpp"
#include "session/hooks.hpp"

namespace waka::session {

/// The player's hands. The stick takes over from a replay or a pilot, and any control from what has
/// been gone back over. Until the first touch the controls stay as the session began with them.
class LiveInput final : public Driver {
public:
  /// The panel must outlive it. `start` is the session's state.
  LiveInput(ControlPanel& panel, const board::State& start)
      : panel_(&panel), toggles_(start.controls & toggle_switches) {}

  /// Service mode and the rack test are switches that stay as they are left.
  void toggle(board::Controls which);
  bool is_on(board::Controls which) const { return (toggles_ & which) != 0; }

  void poll(Session& session) override;
  std::optional<board::Controls> begin_frame(Session& session) override;
  void restarted(Session& session) override;

private:
  ControlPanel* panel_;
  board::Controls toggles_;
  board::Controls held_ = 0;
  bool touched_ = false;
};

} // namespace waka::session
