#include "pilot/rays.hpp"

#include <algorithm>

namespace waka::pilot {
namespace {

/// What the player needs for a tile at one pixel a frame.
constexpr int frames_per_tile = game::tile_size;

/// How far below the corridor a ghost is noticed on its way out of the house.
constexpr int door_depth = 2;

/// A tile is safe if the player gets there this many tiles before any threat.
constexpr int safe_lead = 2;

struct Sighting {
  const game::Ghost* ghost;
  Tile tile;
  bool threatens = false;
};

/// Where a ghost in the maze is, or where one that is leaving the house will come out.
std::optional<Tile> place_of(const game::Ghost& ghost, const game::Maze& maze) {
  if (ghost.state == game::GhostState::Eyes) {
    return std::nullopt;
  }
  if (ghost.outside) {
    return game::wrapped(ghost.tile);
  }
  for (int depth = 0; depth <= door_depth && ghost.state == game::GhostState::Leaving; ++depth) {
    const Tile tile = game::ahead(ghost.tile, ghost.direction, depth);
    if (maze.is_open(tile)) {
      return tile;
    }
  }
  return std::nullopt;
}

std::vector<Sighting> ghosts_at_large(const game::Maze& maze, const game::Reading& game) {
  std::vector<Sighting> sightings;
  for (const game::Ghost& ghost : game.ghosts()) {
    if (const std::optional<Tile> tile = place_of(ghost, maze)) {
      sightings.push_back({&ghost, *tile});
    }
  }
  return sightings;
}

bool edible_after(int tiles, const game::Ghost& ghost, const game::Reading& game) {
  return ghost.state == game::GhostState::Frightened &&
         static_cast<int>(game.fright_left) > (tiles + safe_lead) * frames_per_tile;
}

Ray cast_ray(const game::Maze& maze, const game::Reading& game, Direction exit,
             std::vector<Sighting>& sightings) {
  Ray ray{exit};
  walk(maze, game.player.tile, exit, [&](const Stride& stride) {
    ray.strides.push_back(stride);
    bool blocked = stride.distance == ray_length;
    for (Sighting& sighting : sightings) {
      const game::Ghost& ghost = *sighting.ghost;
      if (sighting.tile == stride.tile && !edible_after(stride.distance, ghost, game)) {
        const bool approaching =
            ghost.direction != stride.heading || ghost.reversal_pending || !ghost.outside;
        ray.threats.push_back({stride.tile, stride.distance, approaching});
        sighting.threatens = true;
        blocked = true;
      }
    }
    return blocked ? Onward::No : Onward::Yes;
  });
  return ray;
}

/// The fewest tiles that a threat must cover to be on each tile. Ghosts do not turn about unless
/// they are told to.
TileMap<u8> threat_arrivals(const game::Maze& maze, const std::vector<Sighting>& sightings) {
  TileMap<u8> arrivals(0xFF);
  const auto note = [&](const Stride& stride) {
    arrivals[stride.tile] = std::min(arrivals[stride.tile], low_byte(stride.distance));
    return stride.distance < ray_length + safe_lead ? Onward::Yes : Onward::No;
  };
  for (const auto& [ghost, tile, threatens] : sightings) {
    if (!threatens) {
      continue;
    }
    arrivals[tile] = 0;
    for (const Direction exit : exits_from(maze, tile)) {
      if (exit != game::opposite(ghost->direction) || ghost->reversal_pending) {
        walk(maze, tile, exit, note);
      }
    }
  }
  return arrivals;
}

void measure_head_start(Ray& ray, const game::Maze& maze, const game::Reading& game,
                        const std::vector<Sighting>& sightings, const TileMap<u8>& arrivals) {
  walk(maze, game.player.tile, ray.exit, [&](const Stride& stride) {
    if (stride.distance + safe_lead > arrivals[stride.tile]) {
      return Onward::No;
    }
    const bool energizer = maze.at(stride.tile) == game::Cell::Energizer;
    ray.head_start = std::max(ray.head_start, energizer ? ray_length : stride.distance);
    ray.food += has_food(maze, stride.tile) ? 1 : 0;
    for (const Sighting& sighting : sightings) {
      // It may run away, which takes as long again.
      if (!ray.prey && sighting.tile == stride.tile &&
          edible_after(2 * stride.distance, *sighting.ghost, game)) {
        ray.prey = stride;
      }
    }
    return stride.distance < ray_length ? Onward::Yes : Onward::No;
  });
}

} // namespace

std::vector<Ray> cast_rays(const game::Maze& maze, const game::Reading& game) {
  std::vector<Sighting> sightings = ghosts_at_large(maze, game);
  std::vector<Ray> rays;
  for (const Direction exit : exits_from(maze, game.player.tile)) {
    rays.push_back(cast_ray(maze, game, exit, sightings));
  }
  const TileMap<u8> arrivals = threat_arrivals(maze, sightings);
  for (Ray& ray : rays) {
    measure_head_start(ray, maze, game, sightings, arrivals);
  }
  return rays;
}

const Ray* most_pressing(const std::vector<Ray>& rays) {
  const Ray* nearest = nullptr;
  for (const Ray& ray : rays) {
    if (!ray.threats.empty() &&
        (!nearest || ray.threats.front().distance < nearest->threats.front().distance)) {
      nearest = &ray;
    }
  }
  return nearest;
}

} // namespace waka::pilot
