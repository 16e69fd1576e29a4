#include "pilot/perfect/level_planner.hpp"

namespace waka::pilot {
namespace {

constexpr std::size_t narrowest_for_dots = 6;
constexpr std::size_t narrowest_for_hunt = 16;
constexpr unsigned most_doublings = 6;

/// An attempt that is lost within so many generations began in a trap.
constexpr unsigned trap_depth = 60;
constexpr unsigned tries_in_a_trap = 3;

/// Once the budget is spent, each further miss is allowed after so many attempts.
constexpr unsigned attempts_to_concede = 2;
constexpr unsigned most_fruit = 2;

} // namespace

LevelPlanner::LevelPlanner(Scouts& scouts, const Line& start, u64 seed, u64 budget)
    : scouts_(&scouts), distances_(game::Maze(scouts.profile(), start.state),
                                   game::read_game(scouts.profile(), start.state).player.tile),
      dice_{seed}, budget_(budget), stops_{{{start}}} {}

bool LevelPlanner::think() {
  if (finished_ || (!beam_ && !begin_attempt())) {
    finished_ = true;
    return false;
  }
  const u64 before = scouts_->frames();
  beam_->grow(*scouts_);
  ++generations_;
  stops_.back().spent += scouts_->frames() - before;
  if (beam_->found()) {
    stops_.push_back({*beam_->found()});
    beam_.reset();
  } else if (beam_->died_out()) {
    finished_ = !give_up_attempt();
  }
  return !finished_;
}

bool LevelPlanner::begin_attempt() {
  Stop& stop = stops_.back();
  const auto kind = Errand::next_for(scouts_->profile(), stop.route.end, stop.baffled);
  if (!kind) {
    return false;
  }
  stop.hunts = kind == Errand::Kind::Hunt;
  const bool conceding = stop.spent >= (stop.hunts ? budget_ : budget_ / 8) || stop.concessions > 0;
  const unsigned allowance = conceding ? 1 + stop.concessions++ / attempts_to_concede : 0;
  const unsigned doublings_to_concede = stop.hunts ? 3 : 2;
  const unsigned doublings =
      conceding ? doublings_to_concede : std::min(stop.attempts++, most_doublings);
  const std::size_t width = (stop.hunts ? narrowest_for_hunt : narrowest_for_dots) << doublings;
  beam_.emplace(
      stop.route.end,
      std::make_unique<Errand>(scouts_->profile(), distances_, stop.route.end, *kind, allowance),
      width, dice_.roll());
  generations_ = 0;
  return true;
}

/// Returns whether there is anything left to try.
bool LevelPlanner::give_up_attempt() {
  beam_.reset();
  Stop& stop = stops_.back();
  stop.dead_ends = generations_ < trap_depth ? stop.dead_ends + 1 : 0;
  if (stop.dead_ends < tries_in_a_trap && !stop.exhausted()) {
    return true;
  }
  if (stop.dead_ends >= tries_in_a_trap && stops_.size() > 1 &&
      !stops_[stops_.size() - 2].exhausted()) {
    const u64 spent = stop.spent;
    stops_.pop_back();
    stops_.back().spent += spent;
    return true;
  }
  stop.concessions = std::max(stop.concessions, 1U);
  return !stop.exhausted() || !std::exchange(stop.baffled, true);
}

bool LevelPlanner::Stop::exhausted() const {
  return concessions >= (most_fruit + (hunts ? game::max_ghosts : 0)) * attempts_to_concede;
}

bool LevelPlanner::is_complete() const {
  const Stop& stop = stops_.back();
  const bool out_of_reach = stop.baffled && stop.dead_ends == 0;
  return !Errand::next_for(scouts_->profile(), end(), out_of_reach);
}

std::vector<Hold> LevelPlanner::holds() const {
  std::vector<Hold> holds;
  for (const Stop& stop : stops_) {
    holds.insert(holds.end(), stop.route.holds.begin(), stop.route.holds.end());
  }
  return holds;
}

} // namespace waka::pilot
