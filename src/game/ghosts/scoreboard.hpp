// Rival theories of the ghosts, scored against what a program really does.
#pragma once

#include "game/ghosts/event.hpp"

#include <map>

namespace waka::game {

struct Tally {
  u64 hits = 0;
  u64 total = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++total;
  }

  bool operator==(const Tally&) const = default;
};

struct Scores {
  // Of the choices between two or more exits by ghosts that are not frightened, those that took:
  Tally greedy;        ///< the exit nearest the target in a straight line;
  Tally shortest_path; ///< the first step of a shortest path to it;
  Tally scent;         ///< the exit with the freshest trail of the player.
  double chance = 0;   ///< How many of them a random pick would get right.

  // Of the ghosts that were in the maze, those that turned round after:
  Tally phase_reversals;
  Tally energizer_reversals;
  Tally fright_end_reversals;

  Tally timer_paused;       ///< Of frightened frames, those in which the phase timer stood still.
  Tally timer_running;      ///< Of the others, those in which it went up by one.
  Tally generator_restarts; ///< Of lives and levels, those that began with the first one's value.
};

struct ScoreRow {
  std::string_view key;
  std::string_view label;
  Tally tally;

  double rate() const { return static_cast<double>(tally.hits) / static_cast<double>(tally.total); }
};

/// How each theory of the junctions did, the best first.
std::vector<ScoreRow> theory_rows(const Scores& scores);

/// The other scores.
std::vector<ScoreRow> check_rows(const Scores& scores);

/// The profile must outlive it.
class Scoreboard {
public:
  explicit Scoreboard(const Profile& profile) : profile_(&profile) {}

  /// Give it every event, with the state at that moment.
  void note(const GhostEvent& event, const board::State& state);

  /// Call this after each frame's events.
  void end_frame(const board::State& state);

  const Scores& scores() const { return scores_; }

private:
  /// A ghost that may yet turn round in answer to a change of mode.
  struct Watch {
    Tally Scores::* tally = nullptr;
    unsigned frames_left = 0;
  };

  void score(const Decision& decision, const board::State& state);
  int scent_at(Tile tile, u64 frame) const;
  void watch_for_reversals(const ModeChange& change, const Reading& now);
  void age_watches(const Reading& now);
  void check_timer(const Reading& now);

  const Profile* profile_;
  Scores scores_;
  Reading last_frame_;
  std::map<std::pair<int, int>, u64> left_at_; ///< The frame in which the player left each tile.
  std::array<Watch, max_ghosts> watches_{};
  std::optional<u16> first_random_;
};

} // namespace waka::game
