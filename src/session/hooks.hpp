// What can be attached to a session's frame loop.
#pragma once

#include "base/sound_stage.hpp"
#include "board/machine.hpp"
#include "game/ghosts/event.hpp"

#include <optional>

namespace waka::session {

class Session;

/// Supplies controls and pokes. While the timeline has a future, that supplies them instead, and
/// only `poll` is called.
class Driver {
public:
  virtual ~Driver() = default;

  /// Comes first in every frame. To take over from the future, discard it here.
  virtual void poll(Session& /*session*/) {}

  /// What to hold in this frame, beside what the others hold. If none answers, the controls stay.
  virtual std::optional<board::Controls> begin_frame(Session& /*session*/) { return {}; }

  virtual void end_frame(Session& /*session*/) {}

  /// True while it helps the player, as a cheat does. Every game is then marked as assisted.
  virtual bool assists() const { return false; }

  /// A state, a replay or other ROMs have been loaded.
  virtual void restarted(Session& /*session*/) {}
};

/// Receives what did run, once: a stretch that is gone back over and run again is not repeated.
class Recorder {
public:
  /// Each of these slows the run, so it is done only for those who ask.
  struct Needs {
    bool steps = false;
    bool ghosts = false;
    bool sound = false;
    bool turns = false;
  };

  virtual ~Recorder() = default;

  virtual Needs needs() const { return {}; }

  /// The fetches of a HALT may come as one step.
  virtual void before_step(const board::Machine& /*machine*/) {}
  virtual void after_step(const board::Step& /*step*/) {}

  virtual void ghost_event(const game::GhostEvent& /*event*/, const board::State& /*state*/) {}
  virtual void sound(base::Sound /*sound*/) {}
  virtual void frame_ended(const board::State& /*state*/) {}

  /// The history is about to be replaced. An `InputError` from here prevents that.
  virtual void restarting() {}
};

/// Cuts a run short, as a breakpoint does.
class Stopper {
public:
  virtual ~Stopper() = default;

  /// Where it must be asked, besides at the end of each frame. May be null.
  virtual const board::AddressSet* addresses() const = 0;

  /// If so, it is asked after every step, and is given that step.
  virtual bool needs_steps() const = 0;

  virtual bool stops_here(const board::Machine& machine, const board::Step* step) = 0;
};

} // namespace waka::session
