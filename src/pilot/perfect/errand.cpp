#include "pilot/perfect/errand.hpp"

#include <bit>
#include <limits>

namespace waka::pilot {
namespace {

/// In frames. A pilot that eats nothing for much longer is taken to have stalled.
constexpr unsigned longest_errand = 2400;

constexpr unsigned dots_to_an_errand = 40;

/// What a ghost in the house, or on its way there, counts as in tiles.
constexpr int housed_distance = 30;

/// The player and a blue ghost that runs at him need at least so many frames to close a tile.
constexpr int frames_to_close = 4;

// The weights of the costs were found by trial.
constexpr int frames_to_a_toured_tile = 12;
constexpr int crowding_in_a_hunt = 4;
constexpr int crowding_among_dots = 12;

constexpr unsigned fruit_group = 1;
constexpr unsigned first_chase_group = 2;

bool on_kill_screen(const game::Profile& profile, const game::LevelTally& tally) {
  return tally.level() == profile.points->kill_screen.level;
}

bool is_bare(const game::Profile& profile, const Line& line) {
  return on_kill_screen(profile, line.tally) && game::Maze(profile, line.state).count_food() == 0;
}

} // namespace

std::optional<Errand::Kind> Errand::next_for(const game::Profile& profile, const Line& line,
                                             bool baffled) {
  const game::LevelTally& tally = line.tally;
  if (tally.cleared() || game::read_status(profile, line.state).stage != game::Stage::Playing) {
    return std::nullopt;
  }
  if (baffled || (is_bare(profile, line) && !tally.fruit_due() && tally.prey() == 0)) {
    const bool pays =
        on_kill_screen(profile, tally) && profile.points->kill_screen.returning_dots > 0;
    return pays ? std::optional(Kind::Die) : std::nullopt;
  }
  const bool hunting = tally.energizers_left() > 0 && game::frightens(profile, line.state);
  return hunting || tally.prey() != 0 ? Kind::Hunt : Kind::Dots;
}

Errand::Errand(const game::Profile& profile, const Distances& distances, const Line& start,
               Kind kind, unsigned allowance)
    : profile_(&profile), distances_(&distances), start_(start.tally), kind_(kind),
      allowance_(allowance),
      fruit_(game::tile_at(profile.coordinates.pixel(profile.points->fruit.position))) {
  const game::Maze maze(profile, start.state);
  for (int row = game::Maze::first_row; row <= game::Maze::last_row; ++row) {
    for (int column = 0; column < game::screen_columns; ++column) {
      if (has_food(maze, {column, row})) {
        food_.push_back({column, row});
      }
      if (maze.at({column, row}) == game::Cell::Energizer) {
        energizers_.push_back({column, row});
      }
    }
  }
  // Some of what looks like food on a kill screen may be walled in.
  const auto sure = static_cast<unsigned>(on_kill_screen(profile, start_) ? food_.size() / 2 : ~0U);
  dots_wanted_ = allowance > 0 ? 1 : std::clamp(sure, 1U, dots_to_an_errand);
}

int Errand::crowding() const {
  return kind_ == Kind::Hunt ? crowding_in_a_hunt : crowding_among_dots;
}

/// Pushing against a wall is a way to wait.
unsigned Errand::moves(const Line& line, const game::Reading& reading) const {
  const game::Maze maze(*profile_, line.state);
  unsigned moves = kind_ == Kind::Dots ? 0 : 1U << index_of(reading.player.direction);
  for (const Direction direction : game::tie_order) {
    if (maze.is_open(neighbour(reading.player.tile, direction))) {
      moves |= 1U << index_of(direction);
    }
  }
  return moves;
}

Appraisal Errand::appraise(const Line& line, const game::Reading& reading) const {
  using enum Appraisal::Fate;
  const game::LevelTally& tally = line.tally;
  const game::Missed& missed = tally.missed();
  const unsigned misses =
      missed.ghosts + missed.fruit - start_.missed().ghosts - start_.missed().fruit;
  if (missed.lives > start_.missed().lives) {
    return {kind_ == Kind::Die ? Done : Lost};
  }
  if (misses > allowance_ || tally.frames() > start_.frames() + longest_errand ||
      (!tally.cleared() && reading.stage != game::Stage::Playing)) {
    return {};
  }
  const int regret = static_cast<int>(missed.points - start_.missed().points);
  if (has_arrived(line, reading)) {
    return {Done, regret};
  }
  if (tally.prey() != 0) {
    return chase(line, reading, allowance_ - misses);
  }
  if (tally.fruit_due()) {
    return {Open, regret + 8 * distances_->between(reading.player.tile, fruit_), fruit_group};
  }
  // A level ends at its last dot, so one must be left until after the last hunt.
  if (kind_ == Kind::Hunt && allowance_ == 0 && reading.dots_left <= tally.energizers_left()) {
    return {};
  }
  return {Open,
          regret + (kind_ == Kind::Dots ? eating_cost(line, reading) : gathering_cost(reading))};
}

bool Errand::has_arrived(const Line& line, const game::Reading& reading) const {
  const game::LevelTally& tally = line.tally;
  if (tally.cleared()) {
    return true;
  }
  if (tally.prey() != 0 || tally.fruit_due()) {
    return false;
  }
  switch (kind_) {
  case Kind::Hunt:
    return (start_.prey() != 0 || tally.energizers_left() < start_.energizers_left()) &&
           (allowance_ > 0 || reading.dots_left > tally.energizers_left());
  case Kind::Dots:
    return tally.dots_eaten() >= start_.dots_eaten() + dots_wanted_ || is_bare(*profile_, line);
  default: return false;
  }
}

int Errand::distance_to(Tile tile, const game::Ghost& ghost) const {
  return ghost.outside && ghost.state != game::GhostState::Eyes
             ? std::min(distances_->between(tile, ghost.tile), Distances::far)
             : housed_distance;
}

/// The cost is the frames of a tour of the blue ghosts, less those that are left for it.
Appraisal Errand::chase(const Line& line, const game::Reading& reading, unsigned spare) const {
  const int left = static_cast<int>(reading.fright_left);
  unsigned hopeless = 0;
  int tour = 0;
  Tile from = reading.player.tile;
  for (unsigned prey = line.tally.prey(); prey != 0;) {
    std::pair nearest{std::numeric_limits<int>::max(), 0};
    for (unsigned rest = prey; rest != 0; rest &= rest - 1) {
      const int index = std::countr_zero(rest);
      nearest = std::min(nearest, {distance_to(from, reading.ghosts()[index]), index});
    }
    const game::Ghost& ghost = reading.ghosts()[nearest.second];
    prey &= ~(1U << nearest.second);
    tour += nearest.first;
    from = ghost.outside ? ghost.tile : from;
    if (ghost.state != game::GhostState::Frightened ||
        (distance_to(reading.player.tile, ghost) - 2) * frames_to_close > left) {
      ++hopeless;
    }
  }
  if (hopeless > spare || (spare == 0 && (tour - 4) * frames_to_close > left)) {
    return {};
  }
  return {Appraisal::Fate::Open, frames_to_a_toured_tile * tour - left,
          first_chase_group + std::popcount(line.tally.prey())};
}

/// All ghosts should be near the player, and he near an energizer. Dots let ghosts out of the
/// house.
int Errand::gathering_cost(const game::Reading& reading) const {
  int sum = 0;
  int most = 0;
  for (const game::Ghost& ghost : reading.ghosts()) {
    const int distance = distance_to(reading.player.tile, ghost);
    sum += distance;
    most = std::max(most, distance);
  }
  int nearest = Distances::far;
  for (const Tile energizer : energizers_) {
    nearest = std::min(nearest, distances_->between(reading.player.tile, energizer));
  }
  const bool waiting = std::ranges::any_of(reading.ghosts(), &game::Ghost::waiting);
  return 2 * (sum + most + nearest) + (waiting ? 4 * static_cast<int>(reading.dots_left) : 0);
}

int Errand::eating_cost(const Line& line, const game::Reading& reading) const {
  const game::Maze maze(*profile_, line.state);
  int nearest = 2 * Distances::far;
  for (const Tile tile : food_) {
    if (has_food(maze, tile)) {
      nearest = std::min(nearest, distances_->between(reading.player.tile, tile));
    }
  }
  return 4 * nearest - 160 * static_cast<int>(reading.dots_eaten);
}

} // namespace waka::pilot
