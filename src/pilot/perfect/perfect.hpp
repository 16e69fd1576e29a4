// The `perfect` method. It plans a whole level on copies of the machine, and then plays the plan.
#pragma once

#include "board/machine.hpp"
#include "game/profile/profile.hpp"
#include "pilot/workers.hpp"

#include <deque>

namespace waka::pilot {

class LevelPlanner;
class Scouts;

struct Effort {
  /// The frames that may be tried for one energizer, before it settles for fewer ghosts.
  u64 budget = 30'000'000;
  std::shared_ptr<Workers> workers{}; ///< If null, the caller does all the work.
};

class Perfect {
public:
  /// The profile has `points`.
  Perfect(std::shared_ptr<const game::Profile> profile, u64 seed, Effort effort);
  ~Perfect();

  /// Does a few milliseconds of planning for the frame that `machine` runs next, and returns
  /// whether there is more. If the machine has left the plan, it starts again from there.
  bool think(const board::Machine& machine);

  /// The stick for that frame, after all the thinking that it takes. Nothing where it has no plan.
  std::optional<board::Controls> steer(const board::Machine& machine);

  /// From now on it only plays what it has planned.
  void wind_up();

  bool on_plan() const { return !plan_.empty(); }

  /// Whether it has played its last move: it was wound up, or a kill screen has no more to offer.
  bool finished() const { return last_plan_ && plan_.empty(); }

  /// "level 9: planned 130 dots and 8 ghosts; 4.1 million frames tried"
  std::string progress() const;

private:
  bool is_expected(const board::Machine& machine) const;
  void begin_planning(const board::Machine& machine);
  void adopt_plan();

  std::shared_ptr<const game::Profile> profile_;
  u64 seed_;
  Effort effort_;
  std::unique_ptr<Scouts> scouts_;
  std::unique_ptr<LevelPlanner> planner_;
  std::optional<board::Machine> expected_; ///< Where the real one is, if it follows the plan.
  std::deque<board::Controls> plan_;       ///< For each frame.
  unsigned level_ = 0;
  unsigned respite_ = 0; ///< Frames until it tries again, after it found no plan.
  bool last_plan_ = false;
  bool wound_up_ = false;
};

} // namespace waka::pilot
