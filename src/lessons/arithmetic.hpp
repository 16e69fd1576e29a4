// The sums behind the two famous bugs, found by watching the Z80 do them.
#pragma once

#include "session/session.hpp"

namespace waka::lessons {

struct Sum {
  Tick time = 0; ///< Of the start of the instruction.
  u16 address = 0;
  u16 left = 0;
  u16 right = 0;
  u16 result = 0;
};

/// The run of `add hl` instructions that made the tile ahead of the player for a decision. It is
/// empty if the program does that in another way.
std::vector<Sum> sums_behind(const session::Session& session, const game::GhostEvent& decision);

/// The last time that the program loaded its level number into A and added 1, if it ever has.
std::optional<Sum> last_level_sum(const session::Session& session);

} // namespace waka::lessons
