// The next thing to do in a perfect level: catch every ghost on an energizer, or eat some dots.
#pragma once

#include "pilot/beam/beam.hpp"
#include "pilot/beam/distances.hpp"

namespace waka::pilot {

class Errand final : public Objective {
public:
  enum class Kind : u8 {
    Hunt, ///< Gather the ghosts by an energizer, and catch them all.
    Dots,
    Die, ///< On a kill screen, to bring dots back.
  };

  /// Nothing once there is no more to be had. It is `baffled` when no way to the rest was found.
  static std::optional<Kind> next_for(const game::Profile& profile, const Line& line, bool baffled);

  /// It may miss `allowance` ghosts or fruits.
  Errand(const game::Profile& profile, const Distances& distances, const Line& start, Kind kind,
         unsigned allowance);

  unsigned moves(const Line& line, const game::Reading& reading) const override;
  Appraisal appraise(const Line& line, const game::Reading& reading) const override;
  int crowding() const override;

private:
  bool has_arrived(const Line& line, const game::Reading& reading) const;
  Appraisal chase(const Line& line, const game::Reading& reading, unsigned spare) const;
  int gathering_cost(const game::Reading& reading) const;
  int eating_cost(const Line& line, const game::Reading& reading) const;
  int distance_to(Tile tile, const game::Ghost& ghost) const;

  const game::Profile* profile_;
  const Distances* distances_;
  game::LevelTally start_;
  Kind kind_;
  unsigned allowance_;
  unsigned dots_wanted_ = 0;
  Tile fruit_;
  std::vector<Tile> food_;
  std::vector<Tile> energizers_;
};

} // namespace waka::pilot
