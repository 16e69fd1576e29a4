// Who caught the player, and how it came to be there.
#pragma once

#include "game/ghosts/event.hpp"

#include <deque>

namespace waka::game {

/// Of the state in which the player has just begun to die.
Caught read_caught(const Profile& profile, const board::State& state);

struct Capture : Caught {
  static constexpr std::size_t most_turns = 3;

  Tick time = 0;

  /// The catcher's last choices at junctions, barred turns and reversals, oldest first. A choice
  /// that it never got to act on is left out.
  std::vector<GhostEvent> turns;

  /// The tiles at which it decided from the first of those on, and the one on which it ended.
  std::vector<Tile> route;

  bool operator==(const Capture&) const = default;
};

using EventIterator = std::deque<GhostEvent>::const_iterator;

/// Looks back from an event that is a `Caught`, as far as `first`.
Capture trace_capture(const EventIterator& first, const EventIterator& caught);

} // namespace waka::game
