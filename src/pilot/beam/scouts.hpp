// Copies of the machine that try moves out.
#pragma once

#include "board/machine.hpp"
#include "game/state/level_tally.hpp"
#include "pilot/workers.hpp"

namespace waka::pilot {

/// The stick, held still.
struct Hold {
  board::Controls controls = 0;
  unsigned frames = 0;
};

/// Where a line of play has got to.
struct Line {
  board::State state;
  game::LevelTally tally;
  unsigned turns = 0; ///< Moves of the stick so far.
};

class Scout {
public:
  Scout(const game::Profile& profile, std::shared_ptr<const board::Roms> roms);

  /// Plays on for a tenth of a second and through any pause, or until the player is out of play.
  /// Leaves the end of it in `reading`.
  Hold step(Line& line, game::Direction direction, game::Reading& reading);

  /// That it has run.
  u64 frames() const { return frames_; }

private:
  const game::Profile* profile_;
  board::Machine machine_;
  u64 frames_ = 0;
};

/// A scout for each worker.
class Scouts {
public:
  /// `workers` may be null.
  Scouts(std::shared_ptr<const game::Profile> profile,
         const std::shared_ptr<const board::Roms>& roms, std::shared_ptr<Workers> workers);

  const game::Profile& profile() const { return *profile_; }

  /// Calls `job` for each number below `count`, with whichever scout is free.
  void for_each(std::size_t count, const std::function<void(Scout&, std::size_t)>& job);

  /// That all have run.
  u64 frames() const;

private:
  std::shared_ptr<const game::Profile> profile_;
  std::shared_ptr<Workers> workers_;
  std::vector<Scout> scouts_;
};

} // namespace waka::pilot
