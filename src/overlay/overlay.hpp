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
  const game::Capture* capture = nullptr; ///< With one, the scene is drawn as it was then.
  Options options{};

  bool flipped() const { return state.latched(board::LatchBit::Flip); }

  /// The game as it is, or as it was at the capture.
  game::Reading scene() const { return capture ? capture->scene : game::read_game(profile, state); }

  /// In frames, at the time of the scene.
  float age_of(const game::GhostEvent& event) const;

  /// 1 as a ghost turns round, falling to 0 within a second.
  float reversal_glow(std::size_t ghost) const;
};

/// A session's present, without its pilot. Nothing if its ghosts are not known.
std::optional<Subject> subject_of(session::Session& session);

/// The picture and its margin, and with `Layer::State` the panel on their right.
Rect bounds_of(Layers layers, const Options& options = {});

DisplayList draw(const Subject& subject);

/// The same for a session's present, with its pilot. Nothing if its ghosts are not known.
std::optional<DisplayList> draw(session::Session& session, Layers layers,
                                const Options& options = {});

} // namespace waka::overlay
