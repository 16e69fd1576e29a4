#pragma once

#include "pilot/finish_line.hpp"
#include "pilot/pilot.hpp"
#include "session/stop.hpp"

namespace waka::session {

struct PilotOptions {
  pilot::Method method = pilot::Method::Rays;
  u64 seed = 0;
  pilot::Pace pace = pilot::Pace::Live;
  std::optional<unsigned> until_level{};
  bool endless = false;  ///< It starts game after game, where otherwise it plays one.
  bool gives_up = false; ///< After two minutes in which it gets nowhere.
  pilot::Effort effort{};
};

/// A pilot, and the rules for when it has finished.
class Autopilot {
public:
  Autopilot(const PilotOptions& options, std::shared_ptr<const game::Profile> profile);

  const PilotOptions& options() const { return options_; }
  const pilot::Pilot& pilot() const { return pilot_; }
  pilot::Pilot& pilot() { return pilot_; }

  board::Controls steer(const board::Machine& machine) { return pilot_.steer(machine); }

  /// Give it the state at the start, and after every frame.
  std::optional<Stop> check(const board::State& state);

private:
  PilotOptions options_;
  std::shared_ptr<const game::Profile> profile_;
  pilot::Pilot pilot_;
  pilot::FinishLine finish_line_;
};

} // namespace waka::session
