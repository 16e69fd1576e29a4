// What the player can see down the corridors.
#pragma once

#include "game/state/reading.hpp"
#include "pilot/corridors.hpp"

#include <optional>

namespace waka::pilot {

/// In tiles, along the corridors.
inline constexpr int ray_length = 10;

/// A ghost that a ray has met, and that would be deadly by the time the player got there.
struct Threat {
  Tile tile;
  int distance;
  bool approaching;
};

/// A ray leaves by one exit, bends with the corridor, forks at junctions and ends at threats.
struct Ray {
  Direction exit;
  std::vector<Stride> strides; ///< Nearest first.
  std::vector<Threat> threats; ///< Nearest first.

  // Of the part that the player can reach ahead of every threat that any ray has met:
  int head_start = 0;         ///< Its depth; `ray_length` if it holds an energizer.
  unsigned food = 0;          ///< Its dots and energizers.
  std::optional<Stride> prey; ///< Its nearest blue ghost that will stay blue for long enough.
};

/// One ray for each open exit from the player's tile.
std::vector<Ray> cast_rays(const game::Maze& maze, const game::Reading& game);

/// The ray with the nearest threat, or null.
const Ray* most_pressing(const std::vector<Ray>& rays);

} // namespace waka::pilot
