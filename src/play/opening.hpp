#pragma once

#include "overlay/layers.hpp"
#include "pilot/pilot.hpp"

#include <optional>

namespace waka::play {

struct Flight {
  pilot::Method method;
  u64 seed = 0;
  std::optional<unsigned> until_level;
};

/// What is switched on as a game opens. The player can change any of it afterwards.
struct Opening {
  bool overlay = false;
  std::optional<overlay::Layers> layers;
  std::optional<Flight> autopilot;
};

} // namespace waka::play
