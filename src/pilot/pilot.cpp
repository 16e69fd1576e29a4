#include "pilot/pilot.hpp"

#include "game/state/start.hpp"
#include "pilot/stick.hpp"

#include <utility>

namespace waka::pilot {
namespace {

/// Frames that the scout may run before each real one.
constexpr unsigned live_budget = 100;
constexpr unsigned unhurried_budget = 100'000;

constexpr u32 folded(u64 seed) {
  return static_cast<u32>(seed ^ seed >> 32U);
}

} // namespace

std::string_view name_of(Method method) {
  return method == Method::Rays ? "rays" : "search";
}

Pilot::Pilot(Method method, std::shared_ptr<const game::Profile> profile, u64 seed, Pace pace)
    : profile_(std::move(profile)), reflex_(folded(seed)) {
  if (method == Method::Search) {
    search_ = std::make_unique<Search>(profile_, folded(seed),
                                       pace == Pace::Live ? live_budget : unhurried_budget);
  }
}

board::Controls Pilot::steer(const board::Machine& machine) {
  const board::State& state = machine.state();
  const game::Reading reading = game::read_game(*profile_, state);
  if (reading.mode != game::Mode::Game || !reading.in_play()) {
    move_.reset();
  }
  if (reading.mode != game::Mode::Game) {
    return game::controls_to_start(*profile_, state);
  }
  if (search_) {
    return search_->steer(machine);
  }
  if (reading.stage != game::Stage::Playing) {
    return 0;
  }
  move_ = reflex_.decide({*profile_, state}, reading);
  return stick_for(move_->direction, state);
}

} // namespace waka::pilot
