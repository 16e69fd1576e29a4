// What the search for a pattern is after: a cleared level, in few turns and with no stop. Each turn
// is pressed before the player reaches its turning, so that the maze times it, and not the hand.
#pragma once

#include "pilot/beam/beam.hpp"
#include "pilot/beam/distances.hpp"

namespace waka::practice {

class Lap final : public pilot::Objective {
public:
  Lap(const game::Profile& profile, const board::State& start);

  unsigned moves(const pilot::Line& line, const game::Reading& reading) const override;
  pilot::Appraisal appraise(const pilot::Line& line, const game::Reading& reading) const override;
  int crowding() const override;

private:
  int cost_of_food(const game::Maze& maze, game::Tile player) const;

  const game::Profile* profile_;
  pilot::Distances distances_;
  std::vector<game::Tile> food_;
};

} // namespace waka::practice
