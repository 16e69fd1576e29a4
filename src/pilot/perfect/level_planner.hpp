// Plans the rest of a level, errand by errand. When one leads to a dead end, it goes back and does
// the one before in another way.
#pragma once

#include "base/dice.hpp"
#include "pilot/perfect/errand.hpp"

namespace waka::pilot {

class LevelPlanner {
public:
  /// `budget` is the frames that it may try for one errand before it settles for less. `scouts`
  /// must outlast it.
  LevelPlanner(Scouts& scouts, const Line& start, u64 seed, u64 budget);
  LevelPlanner(const LevelPlanner&) = delete;
  LevelPlanner& operator=(const LevelPlanner&) = delete;

  /// Does a few milliseconds of work, and returns whether there is more.
  bool think();

  /// Where the plan has got to.
  const Line& end() const { return stops_.back().route.end; }

  /// Whether the plan leaves nothing that could still be had.
  bool is_complete() const;

  /// The plan so far. It is empty if no way was found to do anything.
  std::vector<Hold> holds() const;

private:
  /// The end of an errand, and the attempts at the next.
  struct Stop {
    Route route;
    bool hunts = false;
    unsigned attempts = 0;
    unsigned dead_ends = 0;   ///< Attempts in a row that were lost almost at once.
    bool baffled = false;     ///< No attempt was of use, nor was going back.
    unsigned concessions = 0; ///< Attempts since the budget ran out.
    u64 spent = 0;            ///< Frames, with those of later errands that were given up.

    bool exhausted() const;
  };

  bool begin_attempt();
  bool give_up_attempt();

  Scouts* scouts_;
  Distances distances_;
  base::Dice dice_;
  u64 budget_;
  std::vector<Stop> stops_;
  std::optional<Beam> beam_;
  unsigned generations_ = 0;
  bool finished_ = false;
};

} // namespace waka::pilot
