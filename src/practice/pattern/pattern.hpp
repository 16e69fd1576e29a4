// A way through a level that can be learnt: where the player goes, and when each turn is pressed.
// Frames are counted from 0, at the pattern's start.
#pragma once

#include "game/state/level_tally.hpp"
#include "history/timeline.hpp"

namespace waka::practice {

struct Turn {
  game::Direction direction = game::Direction::Left;
  game::Tile tile;
  unsigned taken = 0; ///< The frame in which the player faces that way.

  // Pressed in any frame from the one to the other, and held, it leads to the same pixels.
  unsigned earliest = 0;
  unsigned due = 0;

  unsigned leeway() const { return due - earliest + 1; }

  /// As a reversal is, or the end of a pause.
  bool needs_timing() const { return leeway() < 4; }
};

struct Pattern {
  history::SavedState start;
  std::vector<board::Controls> sticks{};
  std::vector<game::Actor> route{}; ///< The player after each frame.
  unsigned play_begins = 0;         ///< Before this frame the route means nothing.
  std::vector<Turn> turns{};

  // At its end.
  game::LevelTally tally{};
  u32 score = 0;

  bool flipped() const { return start.machine.state().latched(board::LatchBit::Flip); }

  /// When a frame begins on the board's clock.
  Tick time_of(unsigned frame) const {
    return board::end_of_frame(start.machine.state().frames_done() + frame);
  }

  /// At its start, with no picture or sound.
  history::Timeline timeline() const;

  /// The same, played to its end.
  history::Timeline played() const;
};

/// Plays `sticks`, one to a frame, until the level is cleared or the player is caught.
Pattern pattern_from(const game::Profile& profile, history::SavedState start,
                     std::span<const board::Controls> sticks);

/// Which life on which level. It is the first that fits, or if none has come by `time`, the last.
struct Stretch {
  std::optional<unsigned> level{};
  Tick time = 0; ///< It does not end before this.
};

/// From a history, with its future. Throws an `InputError` if that has no such stretch.
Pattern pattern_in(const game::Profile& profile, history::Timeline timeline,
                   const Stretch& stretch);

/// "Level 1: 64 turns, 1:02.33, 2800 points"
std::string describe(const Pattern& pattern);

/// "turn 12 (left, at column 6, row 20)", for `index` 11.
std::string describe_turn(const Pattern& pattern, std::size_t index);

} // namespace waka::practice
