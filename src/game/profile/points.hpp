// What a profile says of all that a level offers.
#pragma once

#include "game/profile/ram.hpp"

#include <optional>

namespace waka::game {

struct Points {
  struct Fruit {
    Variable out;               ///< A word that is not 0 while it can be taken.
    u16 position = 0;           ///< The player's pair when he is on it.
    std::vector<unsigned> dots; ///< It comes out when so many have been eaten.
    std::vector<u32> by_level;  ///< The last also stands for later levels.

    u32 worth(unsigned level) const {
      return by_level.empty() ? 0 : by_level[std::min<std::size_t>(level, by_level.size()) - 1];
    }
  };

  /// A level that has too few dots to be cleared.
  struct KillScreen {
    unsigned level = 0;
    unsigned returning_dots = 0; ///< So many are back after each death.
  };

  u32 dot = 0;
  u32 energizer = 0;
  std::vector<u32> ghosts;  ///< For the first that is caught on an energizer, and so on.
  std::optional<u32> limit; ///< Where the score stops, if it does not wrap.
  Fruit fruit;
  KillScreen kill_screen;
};

class ProfileNode;

std::optional<Points> read_points(const ProfileNode& table, std::size_t ghost_count);

} // namespace waka::game
