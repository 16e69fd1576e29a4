#include "pilot/reflex.hpp"

#include <algorithm>
#include <limits>

namespace waka::pilot {
namespace {

// Each exit gets points: its pull times the appetite, less its risk times the fear. All is in
// integers, so that every host plays the same game.

constexpr int full_pull = 100;    ///< Of the exit that is nearest to a dot.
constexpr int pull_per_tile = 25; ///< What another loses for each tile that it is further.
constexpr int about_turn = 8;     ///< This and the jitter together never outweigh a tile.
constexpr int jitter_range = 16;

constexpr int point_blank_risk = 1600; ///< Of a threat on the next tile; it falls as the square.
constexpr int cut_off_risk = 25;       ///< For each tile by which a ray's head start falls short.
constexpr int evasion_share = 4; ///< A dodge takes off a quarter of the nearest threat's risk.

constexpr unsigned frames_to_full_urgency = 120; ///< Fear has doubled by then.
constexpr unsigned frames_to_double_appetite = 600;
constexpr unsigned longest_hunger = 3 * frames_to_double_appetite;

int risk_of(const Threat& threat) {
  const int risk = point_blank_risk / (threat.distance * threat.distance);
  return threat.approaching ? risk : risk / 2;
}

/// Every ray is weighed, and a near threat far outweighs distant ones, so the player does not flee
/// from those into it.
int risk_of(const Ray& ray) {
  int risk = cut_off_risk * (ray_length - ray.head_start);
  for (const Threat& threat : ray.threats) {
    risk += risk_of(threat);
  }
  return risk;
}

/// Whether a ray leads away from a threat at one side, or to a free side of one dead ahead.
bool evades(const Ray& ray, Direction threat, Direction heading) {
  if (!ray.threats.empty()) {
    return false;
  }
  return threat == heading ? ray.exit != game::opposite(heading)
                           : ray.exit == game::opposite(threat);
}

std::optional<Stride> nearest_food(const game::Maze& maze, Tile origin, Direction exit) {
  std::optional<Stride> found;
  walk(maze, origin, exit, [&](const Stride& stride) {
    if (!has_food(maze, stride.tile)) {
      return Onward::Yes;
    }
    found = stride;
    return Onward::Finish;
  });
  return found;
}

/// Aims `move` at the nearest of the goals that `goal_of` finds for its rays, if there is any.
template <class GoalOf> bool aim_at_nearest(Move& move, const GoalOf& goal_of) {
  int least = std::numeric_limits<int>::max();
  for (const Ray& ray : move.rays) {
    if (const std::optional<Stride> goal = goal_of(ray); goal && goal->distance < least) {
      least = goal->distance;
      move.direction = ray.exit;
      move.goal = goal->tile;
    }
  }
  return move.goal.has_value();
}

bool commit(Move& move, const game::Maze& maze, const game::Reading& game) {
  const auto last_dots = [&](const Ray& ray) {
    const bool all_there = ray.food > 0 && ray.food >= game.dots_left;
    return all_there ? nearest_food(maze, game.player.tile, ray.exit) : std::nullopt;
  };
  return aim_at_nearest(move, last_dots) ||
         aim_at_nearest(move, [](const Ray& ray) { return ray.prey; });
}

} // namespace

std::string_view name_of(Stance stance) {
  return std::array{"SAFE", "UNSAFE", "COMMIT"}[static_cast<std::size_t>(stance)];
}

Move Reflex::decide(const game::Maze& maze, const game::Reading& game, unsigned frames) {
  Move move{.direction = game.player.direction, .rays = cast_rays(maze, game)};
  const bool unsafe = most_pressing(move.rays) != nullptr;
  unsafe_frames_ = unsafe ? std::min(unsafe_frames_ + frames, frames_to_full_urgency) : 0;
  hungry_frames_ =
      game.dots_eaten == dots_eaten_ ? std::min(hungry_frames_ + frames, longest_hunger) : 0;
  dots_eaten_ = game.dots_eaten;

  move.urgency = static_cast<int>(full_urgency * unsafe_frames_ / frames_to_full_urgency);
  if (commit(move, maze, game)) {
    move.stance = Stance::Commit;
  } else {
    move.stance = unsafe ? Stance::Unsafe : Stance::Safe;
    weigh(move, maze, game.player);
  }
  return move;
}

void Reflex::weigh(Move& move, const game::Maze& maze, const game::Actor& player) const {
  std::array<std::optional<Stride>, 4> goals;
  int least = std::numeric_limits<int>::max();
  for (const Ray& ray : move.rays) {
    std::optional<Stride>& goal = goals[index_of(ray.exit)];
    goal = nearest_food(maze, player.tile, ray.exit);
    least = goal ? std::min(least, goal->distance) : least;
  }

  const int appetite = static_cast<int>(100 + 100 * hungry_frames_ / frames_to_double_appetite);
  const int fear = 100 + 100 * move.urgency / full_urgency;
  const Ray* pressing = most_pressing(move.rays);
  int most = std::numeric_limits<int>::min();
  for (const Ray& ray : move.rays) {
    const std::optional<Stride>& goal = goals[index_of(ray.exit)];
    int pull = goal ? std::max(0, full_pull - pull_per_tile * (goal->distance - least)) : 0;
    pull += jitter(player.tile, ray.exit);
    pull -= ray.exit == game::opposite(player.direction) ? about_turn : 0;
    int risk = pressing ? risk_of(ray) : 0;
    if (pressing && evades(ray, pressing->exit, player.direction)) {
      risk -= risk_of(pressing->threats.front()) / evasion_share;
    }
    if (const int points = appetite * pull - fear * risk; points > most) {
      most = points;
      move.direction = ray.exit;
      move.goal = goal ? std::optional(goal->tile) : std::nullopt;
    }
  }
}

/// The same until the next dot is eaten, or the player would dither.
int Reflex::jitter(Tile tile, Direction exit) const {
  u32 hash = seed_;
  for (const auto part : {static_cast<u32>(tile.column), static_cast<u32>(tile.row),
                          static_cast<u32>(exit), u32{dots_eaten_}}) {
    hash = (hash ^ part) * 0x9E3779B1U;
    hash ^= hash >> 15U;
  }
  return static_cast<int>(hash % jitter_range);
}

} // namespace waka::pilot
