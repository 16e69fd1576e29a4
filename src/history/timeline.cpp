#include "history/timeline.hpp"

#include "base/error.hpp"
#include "history/state_layout.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <utility>

namespace waka::history {
namespace {

/// Snapshots are taken at every checkpoint, and thinned out after this many.
constexpr u64 thinning_interval = 64;
constexpr Tick recent_span = thinning_interval * checkpoint_period;

/// Within ten minutes of the present, all are kept. Beyond, one a minute is; a seek there runs on
/// from it, and fills the gap again.
constexpr Tick dense_span = Tick{600} * board::t_states_per_second;
constexpr u64 landmark_interval = 128;

constexpr board::Outputs picture_only{.picture = true, .sound = false};

Tick checkpoint_after(Tick time) {
  return (checkpoints_by(time) + 1) * checkpoint_period;
}

/// The picture at `time` holds nothing that was drawn before this.
Tick picture_start(Tick time) {
  const u64 frame = board::frame_at(time);
  return frame > 2 ? board::end_of_frame(frame - 2) : 0;
}

Standing standing_after(std::span<const Event> events, Standing standing) {
  for (const Event& event : events) {
    standing = event.kind == Event::Kind::Standing ? static_cast<Standing>(event.value) : standing;
  }
  return standing;
}

/// Takes a timeline or a rerun on to `time`, in silence, and draws only what will show there.
template <class Runner> void approach(Runner& runner, Tick time, board::Outputs outputs) {
  runner.set_outputs(board::no_outputs);
  runner.run_until(picture_start(time));
  runner.set_outputs({.picture = outputs.picture, .sound = false});
  runner.run_until(time);
  runner.set_outputs(outputs);
}

} // namespace

Timeline::Timeline(const board::Machine& start, Keep keep)
    : keep_(keep), machine_(start), log_{start} {
  start_from({start});
}

void Timeline::start_from(const SavedState& start) {
  play({.start = start.machine, .events = start.amendments, .end = start.machine.state().now()},
       never);
}

void Timeline::power_on(const board::Chips& chips) {
  board::Machine machine(chips);
  machine.set_switches(state().switches);
  machine.set_bus_waits(state().bus_waits);
  machine.set_sprites(state().sprites);
  start_from({machine});
}

void Timeline::play(Replay replay) {
  const Tick end = replay.end;
  play(std::move(replay), end);
}

void Timeline::play(Replay replay, Tick checked_at) {
  const board::Outputs outputs = machine_.outputs();
  log_ = std::move(replay);
  log_.start.take_sound();
  log_.start.take_turns();
  machine_ = log_.start;
  machine_.set_outputs(outputs);
  standing_ = Standing::Plain;
  snapshots_ = {{now(), {state(), machine_.shared_roms(), standing_}}};
  next_event_ = 0;
  next_checkpoint_ = checkpoint_after(now());
  unverified_end_ = checked_at;
  desync_.reset();
  starts_at_revision_ = revision() + 1;
  cuts_.clear();
  arrive();
}

board::Step Timeline::step() {
  const board::Step taken = machine_.step();
  arrive();
  return taken;
}

bool Timeline::advance(Tick deadline, const board::AddressSet* stops) {
  bool stopped = false;
  while (now() < deadline && !stopped) {
    const Tick limit =
        std::min({deadline, next_checkpoint_, next_time(pending()), unverified_end_});
    run_machine(machine_, limit, stops);
    arrive();
    stopped = board::at_stop(state(), stops); // After the events, since one may have moved PC.
  }
  return stopped;
}

/// Does what is due at the position that the machine has just reached.
void Timeline::arrive() {
  if (now() >= next_checkpoint_) {
    pass_checkpoint();
  }
  apply(pending());
  if (now() >= unverified_end_) {
    compare(log_.end_checksum);
    unverified_end_ = never;
  }
  log_.end = std::max(log_.end, now());
}

/// Applies those of the next events that are due.
void Timeline::apply(std::span<const Event> events) {
  const auto due = events.first(apply_due(events, machine_));
  next_event_ += due.size();
  standing_ = standing_after(due, standing_);
}

void Timeline::pass_checkpoint() {
  // A snapshot includes every earlier event. In a replay that is out of step, one can be overdue.
  const std::size_t overdue = std::max(events_before(now()), next_event_) - next_event_;
  apply(pending().first(overdue));
  next_checkpoint_ = checkpoint_after(now());
  if (!snapshots_.try_emplace(now(), Snapshot{state(), machine_.shared_roms(), standing_}).second) {
    return;
  }
  const std::size_t count = checksums_by(now());
  if (count <= log_.checksums.size()) {
    compare(log_.checksums[count - 1]);
  } else if (keep_ != Keep::Recent) {
    log_.checksums.push_back(checksum());
  }
  if (checkpoints_by(now()) % thinning_interval == 0) {
    thin_out();
  }
}

u32 Timeline::checksum() const {
  return checksum_of(state(), log_.checksum_layout);
}

void Timeline::compare(u32 recorded) {
  if (!desync_ && checksum() != recorded) {
    const u64 frame = std::max(state().frames_done(), u64{1});
    const u64 last_checkpoint = (frame - 1) / checkpoint_frames * checkpoint_frames;
    desync_ = {frame, std::max(last_checkpoint, log_.start.state().frames_done())};
  }
}

void Timeline::thin_out() {
  if (keep_ != Keep::Recent) {
    const Tick span = keep_ == Keep::Everything ? dense_span : recent_span;
    std::erase_if(snapshots_, [&, first = earliest()](const auto& snapshot) {
      const Tick time = snapshot.first;
      return time != first && checkpoints_by(time) % landmark_interval != 0 &&
             std::max(time, now()) - std::min(time, now()) > span;
    });
    return;
  }
  const Tick oldest = now() - std::min(now(), recent_span);
  snapshots_.erase(snapshots_.begin(), snapshots_.lower_bound(oldest));
  const std::size_t spent = events_before(earliest());
  if (spent > log_.events.size() / 2) {
    log_.events.erase(log_.events.begin(),
                      log_.events.begin() + static_cast<std::ptrdiff_t>(spent));
    next_event_ -= spent;
  }
}

void Timeline::set_controls(board::Controls controls) {
  discard_future();
  controls &= board::control::all;
  if (controls != state().controls) {
    record(Event::Kind::Controls, 0, controls);
  }
}

void Timeline::set_switches(board::Switches switches) {
  record(Event::Kind::Switches, 0, pack_switches(switches));
}

void Timeline::set_bus_waits(bool on) {
  record(Event::Kind::BusWaits, 0, on ? 1 : 0);
}

void Timeline::set_sprites(unsigned count) {
  if (count != 6 && count != 8) {
    throw InputError("the number of sprites must be 6 or 8");
  }
  record(Event::Kind::Sprites, 0, static_cast<u16>(count));
}

void Timeline::reset() {
  record(Event::Kind::Reset, 0, 0);
}

void Timeline::poke(u16 address, u8 value) {
  poke_unmarked(address, value);
  set_assisted(true);
}

void Timeline::poke_unmarked(u16 address, u8 value) {
  record(Event::Kind::Poke, address, value);
}

void Timeline::set_register(Register which, u16 value) {
  record(Event::Kind::Register, static_cast<u16>(which), value);
  set_assisted(true);
}

void Timeline::patch(const board::Chips& chips) {
  if (chips.wiring != machine_.roms().chips().wiring) {
    throw InputError("a patch cannot change how the chips are wired");
  }
  discard_future();
  std::ranges::copy(patches_between(machine_.roms().chips(), chips, now()),
                    std::back_inserter(log_.events));
  if (!pending().empty()) {
    apply(pending());
    set_assisted(true);
  }
}

void Timeline::set_standing(Standing standing) {
  discard_future();
  if (standing != standing_) {
    record(Event::Kind::Standing, 0, static_cast<u16>(standing));
  }
}

void Timeline::record(Event::Kind kind, u16 target, u16 value) {
  const Event event{now(), kind, target, value};
  if (!event.valid()) {
    throw InputError("the register cannot hold that value");
  }
  discard_future();
  log_.events.push_back(event);
  apply(pending());
}

void Timeline::discard_future() {
  if (!has_future()) {
    return;
  }
  log_.events.resize(next_event_);
  log_.checksums.resize(std::min(log_.checksums.size(), checksums_by(now())));
  log_.end = now();
  snapshots_.erase(snapshots_.upper_bound(now()), snapshots_.end());
  unverified_end_ = never;
  cuts_.push_back(now());
  set_assisted(true);
}

Tick Timeline::unchanged_until(std::size_t revision) const {
  if (revision < starts_at_revision_) {
    return 0;
  }
  const auto later = std::span(cuts_).subspan(revision - starts_at_revision_);
  return later.empty() ? never : std::ranges::min(later);
}

void Timeline::seek(Tick time) {
  time = std::clamp(time, earliest(), latest());
  standing_ = restore(picture_start(time), machine_).standing;
  next_event_ = events_before(now());
  next_checkpoint_ = checkpoint_after(now());
  arrive();
  approach(*this, time, machine_.outputs());
}

Rerun Timeline::revisit(Tick time, board::Outputs outputs) const {
  board::Machine scratch(machine_.shared_roms());
  std::size_t first = next_event_;
  if (time == now() && !outputs.picture) {
    scratch.restore(state());
  } else {
    restore(outputs.picture ? picture_start(time) : time, scratch);
    first = events_before(scratch.state().now());
  }
  Rerun rerun(std::move(scratch), std::span(log_.events).subspan(first));
  approach(rerun, time, outputs);
  return rerun;
}

board::Machine Timeline::portrait() const {
  return revisit(now(), picture_only).machine();
}

SavedState Timeline::saved_state() const {
  return saved_state_at(now());
}

SavedState Timeline::saved_state_at(Tick time) const {
  SavedState saved{revisit(time, picture_only).machine()};
  time = saved.machine.state().now();
  saved.amendments = patches_between(origin().roms().chips(), saved.machine.roms().chips(), time);
  saved.machine.set_roms(origin().shared_roms());
  const auto& [when, snapshot] = *std::prev(snapshots_.upper_bound(time));
  const auto since =
      std::span(log_.events).first(events_before(time + 1)).subspan(events_before(when));
  saved.set_standing(standing_after(since, snapshot.standing));
  return saved;
}

board::Machine Timeline::ahead(u64 frames) const {
  Rerun rerun(machine_, pending());
  approach(rerun, board::end_of_frame(state().frames_done() + frames), picture_only);
  return rerun.machine();
}

Replay Timeline::replay(Tick from) const {
  assert(keep_ != Keep::Recent);
  SavedState first = saved_state_at(std::min(from, now()));
  Replay cut{.start = std::move(first.machine),
             .events = std::move(first.amendments),
             .end = now(),
             .end_checksum = checksum(),
             .checksum_layout = log_.checksum_layout};
  const Tick start = cut.start.state().now();
  const auto events = std::span(log_.events).first(next_event_).subspan(events_before(start + 1));
  const auto sums =
      std::span(log_.checksums).first(checksums_by(now())).subspan(checksums_by(start));
  cut.events.insert(cut.events.end(), events.begin(), events.end());
  cut.checksums.assign(sums.begin(), sums.end());
  return cut;
}

/// Puts `machine` at the last snapshot that is not after `time`, or else at the first.
const Timeline::Snapshot& Timeline::restore(Tick time, board::Machine& machine) const {
  const auto& [when, snapshot] = *std::prev(snapshots_.upper_bound(std::max(time, earliest())));
  if (machine.shared_roms() != snapshot.roms) {
    machine.set_roms(snapshot.roms);
  }
  if (when == log_.start.state().now()) {
    machine.restore(snapshot.state, log_.start.raster());
  } else {
    machine.restore(snapshot.state);
  }
  return snapshot;
}

std::size_t Timeline::events_before(Tick time) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(log_.events, time, {}, &Event::time) -
                                  log_.events.begin());
}

std::size_t Timeline::checksums_by(Tick time) const {
  return static_cast<std::size_t>(checkpoints_by(time) - checkpoints_by(log_.start.state().now()));
}

} // namespace waka::history
