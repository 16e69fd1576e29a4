// One player's account of one level: its time, its points, and what he has missed.
#pragma once

#include "game/state/reading.hpp"

namespace waka::game {

/// What can no longer be had.
struct Missed {
  unsigned dots = 0; ///< On a kill screen, or where the rack test ended the level.
  unsigned fruit = 0;
  unsigned ghosts = 0;
  unsigned lives = 0;
  u32 points = 0;

  bool any() const { return dots + fruit + ghosts + lives > 0; }

  Missed& operator+=(const Missed& more);
  bool operator==(const Missed&) const = default;
};

/// "1 fruit and 3 ghosts (2900 points)"
std::string describe(const Missed& missed);

/// The frames in which each quarter of a level's dots had been eaten; 0 for those still to come.
using Splits = std::array<unsigned, 4>;

/// A small value, so that a search can copy it with each snapshot. Of a profile that has no
/// `points` it counts only frames, the score and lives.
class LevelTally {
public:
  LevelTally() = default;

  /// From a frame in which the player is in play. What he missed before it is not known.
  LevelTally(const Profile& profile, const board::State& state);

  /// Give it every later frame of this player's, as it ends.
  void update(const Profile& profile, const board::State& state, const Reading& now);

  /// As it will be after so many frames in which nothing happens.
  LevelTally after(unsigned frames) const {
    LevelTally later = *this;
    later.frames_ += cleared_ ? 0 : frames;
    return later;
  }

  unsigned level() const { return level_; }

  /// Whether it began before any dot was eaten.
  bool whole() const { return whole_; }

  bool cleared() const { return cleared_; }

  /// From the frame in which play began to that of the last dot.
  unsigned frames() const { return frames_; }

  const Splits& splits() const { return splits_; }

  /// Counted across the score's wrap, and past its limit.
  u32 points() const { return at_limit_ ? earned_ : scored_; }

  const Missed& missed() const { return missed_; }

  /// So far. Only with a profile that has `points` is that known.
  bool perfect() const { return whole_ && !missed_.any(); }

  unsigned dots_eaten() const { return dots_eaten_; }
  unsigned energizers_left() const { return energizers_; }
  unsigned ghosts_caught() const { return ghosts_caught_; }
  unsigned fruit_taken() const { return fruit_taken_; }

  /// Whether a fruit is out, or has only just gone.
  bool fruit_due() const { return fruit_out_ || fruit_grace_ > 0; }

  /// A bit for each ghost that is still to be caught on this energizer.
  unsigned prey() const { return prey_; }

  bool operator==(const LevelTally&) const = default;

private:
  void count_kill_screen(const Profile& profile, const board::State& state, const Reading& now,
                         bool died);
  u32 count_score(const Profile& profile, const Reading& now);
  void count_dots(const Profile& profile, const board::State& state, const Reading& now);
  void count_ghosts(const Points& points, const Reading& now);
  void count_fruit(const Profile& profile, const board::State& state, const Reading& now, u32 gain);
  void end_hunt(const Points& points);
  void miss_dots(const Points& points, unsigned count);
  void miss_fruit(const Points& points);
  void clear(const Profile& profile, const Reading& now);

  unsigned level_ = 0;
  unsigned frames_ = 0;
  Splits splits_{};
  u32 score_ = 0;
  u32 scored_ = 0; ///< By the program's score.
  u32 earned_ = 0; ///< By the profile's points.
  Missed missed_;
  unsigned lives_ = 0;
  unsigned dots_eaten_ = 0;
  unsigned dots_left_ = 0;
  unsigned energizers_ = 0;
  unsigned ghosts_caught_ = 0;
  unsigned fruit_offered_ = 0;
  unsigned fruit_taken_ = 0;
  unsigned fruit_grace_ = 0;    ///< Frames in which the points of a fruit may still come.
  unsigned food_to_expect_ = 0; ///< On a kill screen, as the next life begins.
  unsigned prey_ = 0;
  unsigned eyes_ = 0;
  bool whole_ = false;
  bool cleared_ = false;
  bool dying_ = false;
  bool fruit_out_ = false;
  bool at_limit_ = false;
};

/// Whether an energizer turns the ghosts blue on the level in play.
bool frightens(const Profile& profile, const board::State& state);

} // namespace waka::game
