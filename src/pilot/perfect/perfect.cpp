#include "pilot/perfect/perfect.hpp"

#include "pilot/perfect/level_planner.hpp"

#include <fmt/core.h>

namespace waka::pilot {
namespace {

/// Long enough for a trap to close, or to open.
constexpr unsigned respite_frames = 180;

} // namespace

Perfect::Perfect(std::shared_ptr<const game::Profile> profile, u64 seed, Effort effort)
    : profile_(std::move(profile)), seed_(seed), effort_(std::move(effort)) {}

Perfect::~Perfect() = default;

bool Perfect::is_expected(const board::Machine& machine) const {
  const board::State& state = machine.state();
  return expected_ && expected_->shared_roms() == machine.shared_roms() &&
         expected_->state().now() == state.now() && expected_->state().work_ram == state.work_ram &&
         expected_->state().tile_ram == state.tile_ram;
}

bool Perfect::think(const board::Machine& machine) {
  if ((planner_ || on_plan()) && !is_expected(machine)) {
    planner_.reset();
    plan_.clear();
    last_plan_ = wound_up_;
  }
  if (!planner_ && !on_plan() && !last_plan_ && respite_ == 0) {
    begin_planning(machine);
  }
  if (planner_ && !planner_->think()) {
    adopt_plan();
  }
  return planner_ != nullptr;
}

void Perfect::begin_planning(const board::Machine& machine) {
  const board::State& state = machine.state();
  const game::Status status = game::read_status(*profile_, state);
  if (status.mode != game::Mode::Game || status.stage != game::Stage::Playing ||
      (status.dots_left == 0 && status.dots_eaten > 0)) {
    return;
  }
  level_ = status.level;
  expected_.emplace(machine.shared_roms(), board::no_outputs);
  expected_->restore(state);
  scouts_ = std::make_unique<Scouts>(profile_, machine.shared_roms(), effort_.workers);
  planner_ =
      std::make_unique<LevelPlanner>(*scouts_, Line{state, {*profile_, state}},
                                     base::Dice{seed_}.roll() + state.frame(), effort_.budget);
}

void Perfect::adopt_plan() {
  for (const Hold& hold : planner_->holds()) {
    plan_.insert(plan_.end(), hold.frames, hold.controls);
  }
  const game::LevelTally& end = planner_->end().tally;
  last_plan_ = wound_up_ || (end.level() == profile_->points->kill_screen.level && !end.cleared() &&
                             end.missed().lives == 0 && planner_->is_complete());
  respite_ = plan_.empty() ? respite_frames : 0;
  planner_.reset();
}

std::optional<board::Controls> Perfect::steer(const board::Machine& machine) {
  while (think(machine)) {
  }
  if (!on_plan()) {
    respite_ -= respite_ > 0 ? 1 : 0;
    return std::nullopt;
  }
  const board::Controls controls = plan_.front();
  plan_.pop_front();
  expected_->set_controls(controls);
  expected_->run_frame();
  return controls;
}

void Perfect::wind_up() {
  wound_up_ = true;
  last_plan_ = true;
  if (planner_) {
    adopt_plan();
  }
}

std::string Perfect::progress() const {
  if (!planner_) {
    return level_ == 0 ? "starting a game" : fmt::format("level {}", level_);
  }
  const game::LevelTally& end = planner_->end().tally;
  return fmt::format("level {}: planned {} dots and {} ghosts; {:.1f} million frames tried", level_,
                     end.dots_eaten(), end.ghosts_caught(),
                     static_cast<double>(scouts_->frames()) / 1e6);
}

} // namespace waka::pilot
