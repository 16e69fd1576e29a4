#pragma once

#include "overlay/layers.hpp"

#include <optional>

namespace waka::play {

/// What is switched on as a game opens. The player can change any of it afterwards.
struct Opening {
  bool overlay = false;
  std::optional<overlay::Layers> layers;
};

} // namespace waka::play
