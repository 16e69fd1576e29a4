#include "pilot/flight.hpp"

#include "game/profile/profiles.hpp"
#include "game/state/start.hpp"
#include "pilot/finish_line.hpp"

#include <stdexcept>

namespace waka::test {

std::shared_ptr<const game::Profile> glimmer_profile() {
  static const auto profile =
      std::make_shared<const game::Profile>(game::built_in_profile("glimmer"));
  return profile;
}

u16 glimmer_symbol(std::string_view name) {
  return glimmer_profile()->symbols.find(name).value();
}

Flight::Flight(const FlightPlan& plan)
    : machine(plan.chips, board::no_outputs),
      pilot(plan.method, plan.profile, plan.seed, plan.pace), profile_(plan.profile) {
  machine.set_switches(plan.switches);
  std::vector<game::RamWrite> writes;
  run_until([&] {
    writes = game::start_level_writes(*profile_, machine.state(), plan.first_level);
    return !writes.empty();
  });
  for (const auto [address, value] : writes) {
    machine.poke(address, value);
  }
  run_until([&] { return status().in_play(); });
  used = 0;
}

void Flight::run_frame() {
  const unsigned lives = status().lives;
  const board::Controls controls = pilot.steer(machine);
  used |= controls;
  machine.set_controls(controls);
  machine.run_frame();
  deaths += status().lives < lives ? 1 : 0;
}

void Flight::run_until(const std::function<bool()>& done) {
  for (int frames = 0; !done(); ++frames) {
    if (frames == 15 * 60 * 60) {
      throw std::runtime_error("the autopilot is getting nowhere");
    }
    run_frame();
  }
}

bool Flight::reaches(unsigned level) {
  pilot::FinishLine line(level);
  run_until([&] { return line.crossed(status()); });
  return status().level >= level;
}

} // namespace waka::test
