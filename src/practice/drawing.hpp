// What practice adds to the picture. Each adds to a drawing, and makes room above it.
#pragma once

#include "overlay/display_list.hpp"
#include "practice/pattern/trainer.hpp"
#include "practice/scorer.hpp"

namespace waka::practice {

/// How the level in play is going.
struct Strip {
  std::string timer;   ///< "Level 5  0:43.21"
  std::string split;   ///< "-0.35 at 1/2, best 1:02.33"
  bool behind = false; ///< Whether the last split was slower than the best.
  std::string verdict; ///< "Perfect so far", or what was missed.
  bool spoilt = false;
  board::Controls stick = 0; ///< As the first stick's switches.
};

Strip strip_of(const session::Session& session, const Scorer& scorer, const Records& records);

void draw_strip(overlay::DisplayList& list, const Strip& strip);

/// The route ahead, the next turn, and a shadow where the pattern has the player now.
void draw_training(overlay::DisplayList& list, const Trainer& trainer);

} // namespace waka::practice
