#include "game/state/level_tally.hpp"

#include "base/text.hpp"
#include "game/state/maze.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdlib>
#include <utility>

namespace waka::game {
namespace {

/// In pixels. A fruit that goes while the player is further from it has not been taken.
constexpr int fruit_reach = 6;

unsigned ghosts_that_are(GhostState state, const Reading& now) {
  unsigned bits = 0;
  for (std::size_t index = 0; index < now.ghost_count; ++index) {
    bits |= now.ghosts()[index].state == state ? 1U << index : 0;
  }
  return bits;
}

unsigned fruit_due_by(const Points::Fruit& fruit, unsigned dots_eaten) {
  return static_cast<unsigned>(std::ranges::upper_bound(fruit.dots, dots_eaten) -
                               fruit.dots.begin());
}

} // namespace

Missed& Missed::operator+=(const Missed& more) {
  dots += more.dots;
  fruit += more.fruit;
  ghosts += more.ghosts;
  lives += more.lives;
  points += more.points;
  return *this;
}

std::string describe(const Missed& missed) {
  std::vector<std::string> parts;
  const auto add = [&](unsigned count, std::string_view one, std::string_view several) {
    if (count > 0) {
      parts.push_back(fmt::format("{} {}", count, count == 1 ? one : several));
    }
  };
  add(missed.dots, "dot", "dots");
  add(missed.fruit, "fruit", "fruits");
  add(missed.ghosts, "ghost", "ghosts");
  add(missed.lives, "life", "lives");
  return base::join_choices(parts, "and") +
         (missed.points > 0 ? fmt::format(" ({} points)", missed.points) : "");
}

bool frightens(const Profile& profile, const board::State& state) {
  const Profile::Fright& fright = profile.fright;
  return fright.duration ? fright.duration.word(state) >= fright.ticks_per_frame
                         : static_cast<bool>(fright.active);
}

LevelTally::LevelTally(const Profile& profile, const board::State& state) {
  const Reading now = read_game(profile, state);
  level_ = now.level;
  score_ = now.score;
  lives_ = now.lives;
  dots_eaten_ = now.dots_eaten;
  dots_left_ = now.dots_left;
  whole_ = now.dots_eaten == 0;
  if (profile.points) {
    energizers_ = Maze(profile, state).count(Cell::Energizer);
    fruit_offered_ = fruit_due_by(profile.points->fruit, now.dots_eaten);
    fruit_out_ = profile.points->fruit.out.word(state) != 0;
    prey_ = ghosts_that_are(GhostState::Frightened, now);
    eyes_ = ghosts_that_are(GhostState::Eyes, now);
  }
}

void LevelTally::update(const Profile& profile, const board::State& state, const Reading& now) {
  if (cleared_) {
    return;
  }
  ++frames_;
  const u32 gain = count_score(profile, now);
  const bool dying = profile.when.dying ? now.stage == Stage::Dying : now.lives < lives_;
  missed_.lives += dying && !dying_ ? 1 : 0;
  if (profile.points && profile.points->kill_screen.level == level_) {
    count_kill_screen(profile, state, now, dying && !dying_);
  }
  dying_ = dying;
  lives_ = now.lives;
  // Between lives a program may wipe the maze, or lend its variables to the other player.
  const bool over = now.stage == Stage::Cleared || (now.in_play() && now.level != level_);
  if (now.level == level_ && (now.in_play() || over || dying)) {
    count_dots(profile, state, now);
  }
  if (profile.points) {
    count_ghosts(*profile.points, now);
    count_fruit(profile, state, now, gain);
  }
  if (over || (now.in_play() && dots_left_ == 0 && profile.game.dots_eaten)) {
    clear(profile, now);
  }
}

/// A dot that was left at a death cannot come back, and after the last life none can be eaten.
void LevelTally::count_kill_screen(const Profile& profile, const board::State& state,
                                   const Reading& now, bool died) {
  const Points& points = *profile.points;
  if (died && lives_ > 1) {
    food_to_expect_ = Maze(profile, state).count_food() + points.kill_screen.returning_dots;
  } else if (died) {
    miss_dots(points, Maze(profile, state).count_food());
  } else if (food_to_expect_ > 0 && now.in_play()) {
    const unsigned food = Maze(profile, state).count_food();
    const unsigned dots = std::max<unsigned>(std::exchange(food_to_expect_, 0), food) - food;
    miss_dots(points, dots);
  }
}

void LevelTally::miss_dots(const Points& points, unsigned count) {
  const unsigned energizers = std::min(energizers_, count);
  missed_.dots += count;
  missed_.points += (count - energizers) * points.dot + energizers * points.energizer;
}

u32 LevelTally::count_score(const Profile& profile, const Reading& now) {
  const u32 gain = profile.score_format.points_between(score_, now.score);
  if (gain > 0) {
    score_ = now.score;
    scored_ += gain;
  }
  at_limit_ = profile.points && profile.points->limit == now.score;
  return gain;
}

void LevelTally::count_dots(const Profile& profile, const board::State& state, const Reading& now) {
  if (now.dots_eaten <= dots_eaten_) {
    return;
  }
  const unsigned eaten = now.dots_eaten - std::exchange(dots_eaten_, now.dots_eaten);
  dots_left_ = now.dots_left;
  const std::size_t quarters = splits_.size() * dots_eaten_ / (dots_eaten_ + dots_left_);
  std::ranges::replace(std::span(splits_).first(quarters), 0U, frames_);
  if (!profile.points) {
    return;
  }
  const unsigned energizers = Maze(profile, state).count(Cell::Energizer);
  const bool energized = energizers < std::exchange(energizers_, energizers);
  earned_ += (eaten - 1) * profile.points->dot;
  earned_ += energized ? profile.points->energizer : profile.points->dot;
  if (energized && frightens(profile, state)) {
    end_hunt(*profile.points);
    prey_ = (1U << now.ghost_count) - 1;
  }
}

/// The original marks a ghost as eyes only as the pause that shows its points ends.
void LevelTally::count_ghosts(const Points& points, const Reading& now) {
  const unsigned eyes = ghosts_that_are(GhostState::Eyes, now);
  for (unsigned caught = eyes & ~std::exchange(eyes_, eyes) & prey_; caught != 0;
       caught &= caught - 1) {
    earned_ += points.ghosts[points.ghosts.size() - std::popcount(prey_)];
    prey_ &= ~(1U << std::countr_zero(caught));
    ++ghosts_caught_;
  }
  if (now.stage != Stage::Paused &&
      (now.stage != Stage::Playing || now.ghost_mode != GhostMode::Frightened)) {
    end_hunt(points);
  }
}

void LevelTally::end_hunt(const Points& points) {
  for (const u32 worth : std::span(points.ghosts).last(std::popcount(std::exchange(prey_, 0)))) {
    ++missed_.ghosts;
    missed_.points += worth;
  }
}

/// A fruit was taken if it went with the player beside it, and more points came than a dot gives.
void LevelTally::count_fruit(const Profile& profile, const board::State& state, const Reading& now,
                             u32 gain) {
  const Points& points = *profile.points;
  const bool out = now.in_play() && points.fruit.out.word(state) != 0;
  const bool was_out = std::exchange(fruit_out_, out);
  if (out && !was_out) {
    ++fruit_offered_;
  } else if (was_out && !out) {
    const Pixel place = profile.coordinates.pixel(points.fruit.position);
    if (std::abs(place.x - now.player.position.x) <= fruit_reach &&
        std::abs(place.y - now.player.position.y) <= fruit_reach) {
      fruit_grace_ = 2;
    } else {
      miss_fruit(points);
    }
  }
  if (fruit_grace_ > 0 && (gain > points.energizer || at_limit_)) {
    fruit_grace_ = 0;
    ++fruit_taken_;
    earned_ += points.fruit.worth(level_);
  } else if (fruit_grace_ > 0) {
    if (--fruit_grace_ == 0) {
      miss_fruit(points);
    }
  }
  // One that is due while the last is still out never comes.
  for (; dots_eaten_ > 0 && fruit_offered_ < fruit_due_by(points.fruit, dots_eaten_ - 1);
       ++fruit_offered_) {
    miss_fruit(points);
  }
}

void LevelTally::miss_fruit(const Points& points) {
  ++missed_.fruit;
  missed_.points += points.fruit.worth(level_);
}

void LevelTally::clear(const Profile& profile, const Reading& now) {
  cleared_ = true;
  const unsigned left = now.level == level_ ? dots_left_ : 0;
  if (!profile.points) {
    missed_.dots = left;
    return;
  }
  const Points& points = *profile.points;
  end_hunt(points);
  if (fruit_due()) {
    miss_fruit(points);
  }
  for (; fruit_offered_ < points.fruit.dots.size(); ++fruit_offered_) {
    miss_fruit(points);
  }
  miss_dots(points, left);
  fruit_out_ = false;
  fruit_grace_ = 0;
}

} // namespace waka::game
