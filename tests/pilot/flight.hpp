// An autopilot at the controls of the bundled game, or of a patched copy.
#pragma once

#include "pilot/pilot.hpp"
#include "support/programs.hpp"

#include <functional>

namespace waka::test {

/// The value of a label or constant of the bundled game.
u16 glimmer_symbol(std::string_view name);

std::shared_ptr<const game::Profile> glimmer_profile();

struct FlightPlan {
  pilot::Method method = pilot::Method::Rays;
  u64 seed = 0;
  pilot::Pace pace = pilot::Pace::Unhurried;
  unsigned first_level = 1;
  board::Switches switches;
  board::Chips chips = bundled_chips("glimmer");
  std::shared_ptr<const game::Profile> profile = glimmer_profile();
};

class Flight {
public:
  /// Lets the pilot start a game, and runs until play begins.
  explicit Flight(const FlightPlan& plan);

  board::Machine machine;
  pilot::Pilot pilot;
  unsigned deaths = 0;
  board::Controls used = 0; ///< Every control that the pilot has held since play began.

  game::Status status() const { return game::read_status(*profile_, machine.state()); }

  void run_frame();

  /// Throws if it takes a quarter of an hour of the game's time.
  void run_until(const std::function<bool()>& done);

  /// Plays until `level` begins or the game is over, and returns whether it was the former.
  bool reaches(unsigned level);

private:
  std::shared_ptr<const game::Profile> profile_;
};

} // namespace waka::test
