// Ways through the maze.
#pragma once

#include "game/state/maze.hpp"
#include "game/state/reading.hpp"

#include <functional>

namespace waka::game {

/// Of the exits that are neither wall nor the way back, the one whose tile costs least.
Direction cheapest_exit(const Maze& maze, Tile origin, Direction heading,
                        const std::function<int(Tile)>& cost_of);

/// The greedy rule: the cost is the distance to the target in a straight line.
Direction nearest_exit(const Maze& maze, Tile origin, Direction heading, Tile target);

/// The exit that begins a shortest path to the reachable tile nearest to the target. It does not
/// turn back either.
Direction shortest_path_exit(const Maze& maze, Tile origin, Direction heading, Tile target);

/// The tiles through which the greedy rule takes a ghost while its target stays put, from its
/// look-ahead tile until it arrives or begins to go round again.
std::vector<Tile> greedy_route(const Maze& maze, const Ghost& ghost, Tile target);

} // namespace waka::game
