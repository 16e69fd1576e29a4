#pragma once

#include "desktop/debugger/desk.hpp"
#include "game/ghosts/journal.hpp"

namespace waka::desktop {

/// What the ghosts have decided, newest first. A click travels to the instruction that did it.
class DecisionsPanel {
public:
  void draw(Desk& desk);

private:
  void follow(Desk& desk);
  void draw_filter(const game::Profile& profile);

  std::shared_ptr<const game::Profile> profile_;
  std::optional<game::Journal> journal_;

  /// The journal's events, and after them any that have been gone back from.
  std::vector<game::GhostEvent> events_;
  std::pair<Tick, std::size_t> events_of_; ///< A position and a revision.

  std::array<bool, game::max_ghosts> shown_{true, true, true, true};
};

} // namespace waka::desktop
