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
  return std::array{"rays", "search", "perfect"}[static_cast<std::size_t>(method)];
}

std::vector<std::string> method_names() {
  std::vector<std::string> names;
  names.reserve(methods.size());
  for (const Method method : methods) {
    names.emplace_back(name_of(method));
  }
  return names;
}

std::optional<Method> method_named(std::string_view name) {
  const auto found =
      std::ranges::find_if(methods, [&](Method one) { return name_of(one) == name; });
  return found == methods.end() ? std::nullopt : std::optional(*found);
}

Pilot::Pilot(Method method, std::shared_ptr<const game::Profile> profile, u64 seed, Pace pace,
             const Effort& effort)
    : method_(method), profile_(std::move(profile)), reflex_(folded(seed)) {
  if (method == Method::Search) {
    search_ = std::make_unique<Search>(profile_, folded(seed),
                                       pace == Pace::Live ? live_budget : unhurried_budget);
  } else if (method == Method::Perfect) {
    perfect_ = std::make_unique<Perfect>(profile_, seed, effort);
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
  if (const auto planned = perfect_ ? perfect_->steer(machine) : std::nullopt) {
    move_.reset();
    return *planned;
  }
  if (reading.stage != game::Stage::Playing) {
    return 0;
  }
  move_ = reflex_.decide({*profile_, state}, reading);
  hand_.steady(*move_);
  return stick_for(move_->direction, state);
}

} // namespace waka::pilot
