// Why each ghost turns, drawn over the game.
#pragma once

#include "game/journal.hpp"
#include "overlay/display_list.hpp"
#include "overlay/layers.hpp"
#include "overlay/pilot_notes.hpp"

namespace waka::overlay {

struct Scene {
  const game::Profile& profile;
  const board::State& state;
  const game::Notes& notes;
  Layers layers;
  const PilotNotes* pilot = nullptr;
};

/// The picture and its margin, and with `Layer::State` the panel on their right.
Rect bounds_of(Layers layers);

DisplayList draw(const Scene& scene);

} // namespace waka::overlay
