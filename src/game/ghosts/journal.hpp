// The ghosts' recent past, kept in step with a timeline wherever that goes.
#pragma once

#include "game/ghosts/event.hpp"
#include "history/timeline.hpp"

#include <deque>
#include <memory>

namespace waka::game {

/// What is known of one ghost in the last few seconds of this life and level.
struct GhostNotes {
  std::optional<Decision> decision;   ///< The latest, if it still fits the ghost's state.
  std::optional<GhostEvent> junction; ///< The latest, unless it has since been made to reverse.
  std::optional<GhostEvent> reversal;

  bool operator==(const GhostNotes&) const = default;
};

using Notes = std::array<GhostNotes, max_ghosts>;

/// It observes a scratch copy of the machine, so it does not matter who runs the timeline, or how.
class Journal {
public:
  explicit Journal(std::shared_ptr<const Profile> profile) : profile_(std::move(profile)) {}

  /// Catches up with the timeline's present, whether that is later, earlier or another history.
  /// Always give the same timeline.
  void follow(const history::Timeline& timeline);

  const Profile& profile() const { return *profile_; }

  /// Oldest first, and none later than the present. After a long jump they begin ten seconds back.
  const std::deque<GhostEvent>& events() const { return events_; }

  /// Straight after a state is loaded there is no past. A ghost's `decision` is then the next that
  /// it will make, if the controls stay as they are.
  const Notes& notes() const { return notes_; }

private:
  void observe(const history::Timeline& timeline, Tick from);
  void take_notes(const board::State& state, const Reading& game);
  void foresee(board::Machine machine, const Reading& game);

  std::shared_ptr<const Profile> profile_;
  std::deque<GhostEvent> events_;
  Notes notes_;
  Tick begin_ = history::never; ///< `events_` has all that happened after this, up to `end_`.
  Tick end_ = history::never;
  std::size_t revision_ = 0;
};

} // namespace waka::game
