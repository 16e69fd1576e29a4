// The `search` method. A scout, which is a copy of the machine, plays ahead with `Reflex`. When it
// is caught it backtracks, takes a random detour and plays on. The real machine follows the plan
// that is left, so it never has to go back itself.
#pragma once

#include "board/machine.hpp"
#include "pilot/reflex.hpp"

#include <deque>
#include <random>

namespace waka::pilot {

class Search {
public:
  struct Tally {
    u64 frames = 0;     ///< That the scout has run.
    u64 backtracks = 0; ///< Deaths that it has backed out of.
  };

  /// `budget` is how many frames the scout may run in one call of `steer`.
  Search(std::shared_ptr<const game::Profile> profile, u32 seed, unsigned budget);

  /// The stick for the frame that `machine` runs next. If the machine is not where the plan said it
  /// would be, the scout starts again from there.
  board::Controls steer(const board::Machine& machine);

  /// The next tiles of the plan, up to `most` and no further than the end of this life or level.
  std::vector<Tile> route(std::size_t most) const;

  const Tally& tally() const { return tally_; }

private:
  /// A stretch of the plan with the stick held still: at most one tile.
  struct Leg {
    board::State start;
    Reflex reflex; ///< As it was after choosing `controls`.
    board::Controls controls = 0;
    unsigned frames = 0;

    u64 end() const { return start.frame() + frames; }
  };

  bool follows_plan(const board::Machine& machine);
  void start_from(const board::Machine& machine);
  void scout_leg(u64 earliest);
  Direction next_direction(const game::Reading& reading);
  bool run_leg(Leg& leg, const game::Reading& before);
  void backtrack(u64 earliest);
  unsigned random_below(std::size_t limit);

  std::shared_ptr<const game::Profile> profile_;
  unsigned budget_;
  std::mt19937 random_;
  std::optional<board::Machine> scout_;
  Reflex reflex_;
  std::deque<Leg> plan_;
  unsigned detour_ = 0; ///< Random legs still to take.
  bool detour_begun_ = false;
  u64 furthest_death_ = 0; ///< Its frame.
  unsigned failures_ = 0;  ///< Deaths since the scout last got well beyond that.
  Tally tally_;
};

} // namespace waka::pilot
