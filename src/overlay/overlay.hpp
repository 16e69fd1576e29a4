// Why each ghost turns, drawn over the game.
#pragma once

#include "overlay/display_list.hpp"
#include "overlay/layers.hpp"
#include "pilot/notes.hpp"
#include "session/session.hpp"

namespace waka::overlay {

struct Subject {
  const game::Profile& profile;
  const board::State& state;
  const game::Notes& notes;
  Layers layers;
  const pilot::Notes* pilot = nullptr;
};

/// The picture and its margin, and with `Layer::State` the panel on their right.
Rect bounds_of(Layers layers);

DisplayList draw(const Subject& subject);

/// The same for a session's present, with its pilot. Nothing if its ghosts are not known.
std::optional<DisplayList> draw(session::Session& session, Layers layers);

} // namespace waka::overlay
