#pragma once

#include "pilot/pilot.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waka::pilot {

/// What an autopilot has to show. The overlay gives it its look.
struct Notes {
  /// A straight piece of a ray. One that goes through the tunnel ends in a hidden column.
  struct Segment {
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
  std::vector<Segment> rays;
  std::optional<game::Tile> goal;
};

/// What the overlay should show: the rays and state of `rays`, or the planned route of `search`.
/// With `flipped`, the directions in its words are those of a flipped picture.
Notes notes_of(const Pilot& pilot, bool flipped = false);

} // namespace waka::pilot
