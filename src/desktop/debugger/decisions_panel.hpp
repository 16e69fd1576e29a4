#pragma once

#include "desktop/debugger/panel_state.hpp"

namespace waka::desktop {

/// What the ghosts have decided, newest first. A click travels to the instruction that did it.
class DecisionsPanel {
public:
  void draw(PanelState& shared);

private:
  void follow(PanelState& shared);
  void draw_filter(const game::Profile& profile);

  std::shared_ptr<const game::Profile> profile_;

  /// The journal's events, and after them any that have been gone back from.
  std::vector<game::GhostEvent> events_;
  std::pair<Tick, std::size_t> events_of_; ///< A position and a revision.

  std::array<bool, game::max_ghosts> shown_{true, true, true, true};
};

} // namespace waka::desktop
