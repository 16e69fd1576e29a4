// What an autopilot has to show. The overlay gives it its look.
#pragma once

#include "game/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waka::overlay {

struct PilotNotes {
  /// A straight piece of a ray. One that goes through the tunnel ends in a hidden column.
  struct Ray {
    enum class Kind : u8 { Clear, Threat, Prey };

    game::Tile from;
    game::Tile to;
    Kind kind = Kind::Clear;
  };

  std::string name;   ///< "rays"
  std::string state;  ///< "SAFE"
  std::string detail; ///< Up to about 40 letters.
  bool alarmed = false;
  float urgency = 0; ///< 0 to 1
  std::vector<Ray> rays;
  std::optional<game::Tile> goal;
};

} // namespace waka::overlay
