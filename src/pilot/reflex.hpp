// The `rays` method: which way to go, from what the rays show now.
#pragma once

#include "pilot/rays.hpp"

#include <string_view>

namespace waka::pilot {

enum class Stance : u8 {
  Safe,   ///< No ray meets a threat: head for the goal.
  Unsafe, ///< Weigh the goal against every threat.
  Commit, ///< A blue ghost or the last dots can be reached first: go, whatever is behind.
};

std::string_view name_of(Stance stance);

inline constexpr int full_urgency = 100;

struct Move {
  Direction direction = Direction::Left;
  Stance stance = Stance::Safe;
  int urgency = 0; ///< Grows for as long as a threat is in sight, up to `full_urgency`.
  std::optional<Tile> goal;
  std::vector<Ray> rays;
};

/// It remembers only how long it has been unsafe and how long hungry, so a copy is cheap.
class Reflex {
public:
  /// The seed breaks ties between exits.
  explicit Reflex(u32 seed) : seed_(seed) {}

  /// `frames` is the time in play since the last call.
  Move decide(const game::Maze& maze, const game::Reading& game, unsigned frames = 1);

private:
  void weigh(Move& move, const game::Maze& maze, const game::Actor& player) const;
  int jitter(Tile tile, Direction exit) const;

  u32 seed_;
  unsigned unsafe_frames_ = 0;
  unsigned hungry_frames_ = 0;
  unsigned dots_eaten_ = 0;
};

} // namespace waka::pilot
