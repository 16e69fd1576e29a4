#include "pilot/beam/scouts.hpp"

#include "pilot/stick.hpp"

#include <atomic>

namespace waka::pilot {
namespace {

/// The fastest player needs a little more to cross a tile, so he can turn on each.
constexpr unsigned frames_to_a_step = 6;

/// A pause that lasts longer is taken to be a program that has hung.
constexpr unsigned longest_pause = 600;

} // namespace

Scout::Scout(const game::Profile& profile, std::shared_ptr<const board::Roms> roms)
    : profile_(&profile), machine_(std::move(roms), board::no_outputs) {}

Hold Scout::step(Line& line, game::Direction direction, game::Reading& reading) {
  const game::Profile& profile = *profile_;
  Hold hold{stick_for(direction, line.state)};
  line.turns += hold.controls != line.state.controls ? 1 : 0;
  machine_.restore(line.state);
  machine_.set_controls(hold.controls);
  const board::State& state = machine_.state();
  for (unsigned moving = 0; hold.frames < longest_pause;) {
    machine_.run_frame();
    ++hold.frames;
    reading = game::read_game(profile, state);
    line.tally.update(profile, state, reading);
    if (reading.stage != game::Stage::Paused &&
        (reading.stage != game::Stage::Playing || line.tally.cleared() ||
         ++moving == frames_to_a_step)) {
      break;
    }
  }
  line.state = state;
  frames_ += hold.frames;
  return hold;
}

Scouts::Scouts(std::shared_ptr<const game::Profile> profile,
               const std::shared_ptr<const board::Roms>& roms, std::shared_ptr<Workers> workers)
    : profile_(std::move(profile)), workers_(std::move(workers)),
      scouts_(workers_ ? std::max(workers_->size(), 1U) : 1, Scout(*profile_, roms)) {}

void Scouts::for_each(std::size_t count, const std::function<void(Scout&, std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t scout) {
    for (std::size_t index = next++; index < count; index = next++) {
      job(scouts_[scout], index);
    }
  };
  if (workers_) {
    workers_->for_each(scouts_.size(), work);
  } else {
    work(0);
  }
}

u64 Scouts::frames() const {
  u64 total = 0;
  for (const Scout& scout : scouts_) {
    total += scout.frames();
  }
  return total;
}

} // namespace waka::pilot
