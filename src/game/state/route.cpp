#include "game/state/route.hpp"

#include <limits>

namespace waka::game {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();

/// The steps from one tile to every other.
class StepMap {
public:
  StepMap(const Maze& maze, Tile start) : reached_{wrapped(start)} {
    steps_.fill(unreached);
    steps_[slot(start)] = 0;
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      for (const Direction direction : tie_order) {
        const Tile tile = wrapped(ahead(reached_[next], direction));
        if (maze.is_open(tile) && steps_to(tile) == unreached) {
          steps_[slot(tile)] = steps_to(reached_[next]) + 1;
          reached_.push_back(tile);
        }
      }
    }
  }

  int steps_to(Tile tile) const { return steps_[slot(tile)]; }
  const std::vector<Tile>& reached() const { return reached_; }

private:
  static std::size_t slot(Tile tile) {
    return std::clamp(tile.row, 0, screen_rows - 1) * 32 + (tile.column & 31);
  }

  std::array<int, 32 * screen_rows> steps_{};
  std::vector<Tile> reached_;
};

} // namespace

Direction cheapest_exit(const Maze& maze, Tile origin, Direction heading,
                        const std::function<int(Tile)>& cost_of) {
  Direction best = opposite(heading);
  int least = unreached;
  for (const Direction direction : tie_order) {
    const Tile tile = ahead(origin, direction);
    if (direction != opposite(heading) && maze.is_open(tile) && cost_of(tile) < least) {
      best = direction;
      least = cost_of(tile);
    }
  }
  return best;
}

Direction nearest_exit(const Maze& maze, Tile origin, Direction heading, Tile target) {
  return cheapest_exit(maze, origin, heading,
                       [&](Tile tile) { return squared_distance(tile, target); });
}

Direction shortest_path_exit(const Maze& maze, Tile origin, Direction heading, Tile target) {
  const Tile goal = std::ranges::min(StepMap(maze, origin).reached(), {},
                                     [&](Tile tile) { return squared_distance(tile, target); });
  const StepMap from_goal(maze, goal);
  return cheapest_exit(maze, origin, heading, [&](Tile tile) { return from_goal.steps_to(tile); });
}

std::vector<Tile> greedy_route(const Maze& maze, const Ghost& ghost, Tile target) {
  const bool eyes = ghost.state == GhostState::Eyes;
  std::vector<Tile> tiles{wrapped(ghost.look_ahead)};
  std::vector exits{ghost.reversal_pending && !eyes ? opposite(ghost.direction)
                                                    : ghost.next_direction};
  while (tiles.back() != target) {
    const Tile from = tiles.back();
    const Tile tile = wrapped(ahead(from, exits.back()));
    if (!maze.is_open(tile)) {
      break;
    }
    const bool no_choice =
        from.column < 1 || from.column >= screen_columns - 1 || (!eyes && maze.is_no_up(from));
    const Direction exit =
        no_choice ? exits.back() : nearest_exit(maze, tile, exits.back(), target);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (tiles[i] == tile && exits[i] == exit) {
        tiles.push_back(tile);
        return tiles;
      }
    }
    tiles.push_back(tile);
    exits.push_back(exit);
  }
  return tiles;
}

} // namespace waka::game
