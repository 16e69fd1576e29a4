#include "practice/pattern/search.hpp"

#include "base/error.hpp"
#include "practice/level_start.hpp"
#include "practice/pattern/lap.hpp"
#include "practice/pattern/turns.hpp"

#include <fmt/core.h>

#include <atomic>

namespace waka::practice {
namespace {

constexpr std::size_t first_width = 160;
constexpr unsigned most_attempts = 5;

} // namespace

PatternSearch::PatternSearch(const session::Session& session, unsigned level, u64 seed,
                             std::shared_ptr<pilot::Workers> workers)
    : level_(level), start_(start_of_level(session, level)),
      scouts_(session.profile(), start_.machine.shared_roms(), std::move(workers)), dice_{seed} {
  const game::Profile& profile = scouts_.profile();
  if (profile.points && profile.points->kill_screen.level == level) {
    throw InputError(fmt::format("level {} cannot be cleared, so it has no pattern", level));
  }
  start_.set_standing(history::Standing::Assisted);
  board::Machine machine = start_.machine;
  machine.set_controls(0);
  constexpr std::size_t longest_lead_in = 600;
  while (!game::read_status(profile, machine.state()).in_play() &&
         lead_in_.size() < longest_lead_in) {
    machine.run_frame();
    lead_in_.push_back(0);
  }
  first_in_play_ = machine.state();
  begin_attempt();
}

void PatternSearch::begin_attempt() {
  if (attempts_ == most_attempts) {
    throw InputError(
        fmt::format("no pattern was found for level {}{}; try another seed", level_,
                    unproved_ > 0 ? " that plays the same when its turns are pressed early" : ""));
  }
  const game::Profile& profile = scouts_.profile();
  beam_.emplace(pilot::Line{first_in_play_, {profile, first_in_play_}},
                std::make_unique<Lap>(profile, first_in_play_), first_width * ++attempts_,
                dice_.roll());
}

std::optional<Pattern> PatternSearch::think() {
  pilot::Beam& beam = beam_.value();
  beam.grow(scouts_);
  if (const auto& route = beam.found()) {
    std::vector<board::Controls> sticks = lead_in_;
    for (const pilot::Hold& hold : route->holds) {
      sticks.insert(sticks.end(), hold.frames, hold.controls);
    }
    if (Pattern pattern = pattern_from(scouts_.profile(), start_, sticks); is_playable(pattern)) {
      return pattern;
    }
    ++unproved_;
    begin_attempt();
  } else if (beam.died_out()) {
    begin_attempt();
  }
  return std::nullopt;
}

bool PatternSearch::is_playable(const Pattern& pattern) {
  if (std::ranges::any_of(pattern.turns, &Turn::needs_timing)) {
    return false;
  }
  std::atomic<unsigned> passed = 0;
  scouts_.for_each(trials, [&](pilot::Scout& /*scout*/, std::size_t trial) {
    passed += plays_the_same(scouts_.profile(), pattern, pressed_at_random(pattern, trial)) ? 1 : 0;
  });
  return passed == trials;
}

std::string PatternSearch::progress() const {
  return fmt::format("level {}: {:.1f} million frames tried", level_,
                     static_cast<double>(scouts_.frames()) / 1e6);
}

} // namespace waka::practice
