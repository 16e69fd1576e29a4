// The ghosts' recent past, kept in step with a timeline wherever that goes.
#pragma once

#include "game/ghosts/capture.hpp"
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

/// It is told what a run sees. Whatever it has missed, it observes on a scratch machine. Always
/// give it the same timeline.
class Journal {
public:
  /// It reaches back at least this far: ten seconds.
  static constexpr u64 frames_kept = 600;

  explicit Journal(std::shared_ptr<const Profile> profile) : profile_(std::move(profile)) {}

  /// Takes the events between `from` and the present, if it has all those before them.
  void extend(const history::Timeline& timeline, Tick from, std::span<const GhostEvent> events);

  /// Catches up with the timeline's present, whether that is later, earlier or another history.
  void follow(const history::Timeline& timeline);

  const Profile& profile() const { return *profile_; }

  /// Oldest first, and none later than the present.
  const std::deque<GhostEvent>& events() const { return events_; }

  /// Straight after a state is loaded there is no past. A ghost's `decision` is then the next that
  /// it will make, if the controls stay as they are.
  const Notes& notes() const { return notes_; }

  /// While the player dies, if he was seen to be caught. The notes stay as they were then.
  const std::optional<Capture>& capture() const { return capture_; }

private:
  void catch_up(const history::Timeline& timeline);
  void forget_oldest();
  void take_notes(Tick now, const Reading& game);
  void note_capture(Tick now);
  EventIterator first_noted(Tick now) const;
  void foresee(board::Machine machine, const Reading& game);

  std::shared_ptr<const Profile> profile_;
  std::deque<GhostEvent> events_;
  Notes notes_;
  std::optional<Capture> capture_;
  Tick begin_ = history::never; ///< `events_` has all that happened after this, up to `end_`.
  Tick end_ = history::never;
  Tick noted_ = history::never;
  std::size_t revision_ = 0;
};

} // namespace waka::game
