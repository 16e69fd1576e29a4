// The only code that runs a set's frames.
#include "history/stride.hpp"
#include "session/drivers/control_panel.hpp"
#include "session/session.hpp"

namespace waka::session {

Stop Session::advance(Tick limit, Stopper* stopper) {
  follow_timeline();
  drop_sound();
  for (bool stopped = false;;) {
    if (timeline_.desync() && !std::exchange(desync_reported_, true)) {
      return Stop::Desync;
    }
    if (stopped) {
      return Stop::Stopper;
    }
    if (!due_.empty()) {
      const Stop stop = due_.front();
      due_.pop_front();
      return stop;
    }
    if (timeline_.now() >= limit) {
      return Stop::Limit;
    }
    stopped = run_slice(limit, stopper);
    replaying_ = replaying();
  }
}

Stop Session::play_frame() {
  follow_timeline();
  if (!replaying()) {
    timeline_.discard_future();
  }
  return advance(board::end_of_frame(state().frame()));
}

void Session::seek(Tick time) {
  follow_timeline();
  time = std::min(time, timeline_.latest());
  if (time > frontier_) {
    timeline_.seek(frontier_);
    observer_.reset();
    choose_outputs(board::no_outputs);
    while (timeline_.now() < time) {
      drop_sound();
      begun_frame_ = state().frame(); // A jump takes no input.
      run_slice(time, nullptr);
    }
    choose_outputs(outputs_);
  }
  timeline_.seek(time);
  observer_.reset();
  due_.clear();
}

void Session::drop_sound() {
  samples_.clear();
  turns_.clear();
}

/// Forgets what was true only of a future that has been discarded.
void Session::follow_timeline() {
  if (timeline_revision_ == timeline_.revision()) {
    return;
  }
  const Tick cut =
      timeline_.unchanged_until(std::exchange(timeline_revision_, timeline_.revision()));
  frontier_ = std::min(frontier_, cut);
  std::erase_if(marks_, [cut](const Mark& mark) { return mark.time > cut; });
  replaying_ = false;
  begun_frame_ = 0;
  observer_.reset();
}

/// Runs no farther than the end of the frame, the next mark or the frontier. Returns whether the
/// stopper stopped it.
bool Session::run_slice(Tick limit, Stopper* stopper) {
  if (begun_frame_ != state().frame()) {
    begin_frame();
  }
  const Tick start = timeline_.now();
  const Tick frame_end = board::end_of_frame(state().frame());
  const bool fresh = start >= frontier_;
  Tick until = std::min({limit, frame_end, fresh ? history::never : frontier_});
  for (const Mark& mark : marks_) {
    until = mark.time > start ? std::min(until, mark.time) : until;
  }

  const bool stopped = run_watched(until, stopper, fresh);

  const Tick now = timeline_.now();
  const base::Sound sound{timeline_.take_sound(), timeline_.take_turns()};
  if (outputs_.sound) {
    samples_.insert(samples_.end(), sound.samples.begin(), sound.samples.end());
    turns_.insert(turns_.end(), sound.turns.begin(), sound.turns.end());
  }
  if (fresh) {
    frontier_ = now;
    for (Recorder* recorder : recorders_) {
      recorder->sound(sound);
      if (now >= frame_end) {
        recorder->frame_ended(state());
      }
    }
  }
  if (now >= frame_end && now >= end_) {
    due_.push_front(Stop::End);
  }
  for (const Mark& mark : marks_) {
    if (mark.time > start && mark.time <= now) {
      due_.push_back(mark.stop);
    }
  }
  return stopped;
}

/// Runs as fast as those who are watching allow.
bool Session::run_watched(Tick until, Stopper* stopper, bool fresh) {
  const u64 frame = state().frame();
  const bool tracing = fresh && needs_.steps;
  const bool by_step = tracing || (stopper != nullptr && stopper->needs_steps());
  const board::AddressSet* stops = stops_for(stopper, fresh);
  bool stopped = false;
  while (timeline_.now() < until && !stopped) {
    const Tick from = timeline_.now();
    std::optional<board::Step> step;
    if (by_step) {
      step = take_step(until, tracing);
    } else if (stops) {
      timeline_.run_until(until, *stops);
    } else {
      timeline_.run_until(until);
    }
    // Before anyone looks, so that they see what a replay of this will show.
    if (state().frame() != frame && fresh && !timeline_.has_future()) {
      end_frame();
    }
    if (observer_) {
      observe(from, fresh);
    }
    stopped = stopper != nullptr && stopper->stops_here(machine(), step ? &*step : nullptr);
  }
  return stopped;
}

/// Also starts or ends the observing of the ghosts.
const board::AddressSet* Session::stops_for(const Stopper* stopper, bool fresh) {
  const board::AddressSet* stops = stopper ? stopper->addresses() : nullptr;
  if (!(journal_ || (fresh && needs_.ghosts)) || !profile()) {
    observer_.reset();
    return stops;
  }
  if (!observer_) {
    const Tick frame_start = history::frames_before(timeline_.now(), 0);
    observer_.emplace(*profile(), timeline_.revisit(frame_start).state());
  }
  if (!stops) {
    return &observer_->stops();
  }
  joint_stops_ = *stops | observer_->stops();
  return &joint_stops_;
}

board::Step Session::take_step(Tick until, bool tracing) {
  const auto watching = std::span(recorders_).first(tracing ? recorders_.size() : 0);
  for (Recorder* recorder : watching) {
    recorder->before_step(machine());
  }
  const board::Step step = history::stride(timeline_, until);
  for (Recorder* recorder : watching) {
    recorder->after_step(step);
  }
  return step;
}

void Session::observe(Tick from, bool fresh) {
  const auto events = observer_->look(state());
  if (journal_) {
    journal_->extend(timeline_, from, events);
  }
  for (const game::GhostEvent& event : events.first(fresh ? events.size() : 0)) {
    for (Recorder* recorder : recorders_) {
      recorder->ghost_event(event, state());
    }
  }
}

void Session::begin_frame() {
  drop_sound();
  if (level_start_ && level_start_->over(state())) {
    level_start_.reset();
  }
  if (!starting_alone()) {
    for (Driver* driver : drivers_) {
      driver->poll(*this);
    }
    follow_timeline();
  }
  begun_frame_ = state().frame();
  if (starting_up()) {
    switches_at_start_ = state().switches;
  }
  if (timeline_.has_future()) {
    return;
  }
  if (const auto held = gather_controls()) {
    timeline_.set_controls(*held);
  }
  mark_assistance();
}

std::optional<board::Controls> Session::gather_controls() {
  std::optional<board::Controls> held;
  const auto add = [&](std::optional<board::Controls> more) {
    if (more) {
      held = held.value_or(0) | *more;
    }
  };
  if (autopilot_ && std::ranges::any_of(marks_, &Mark::is_pilots)) {
    disengage();
  }
  if (std::exchange(pilot_held_, autopilot_.has_value())) {
    add(0); // One that has gone lets go of the stick.
  }
  if (level_start_) {
    add(level_start_->steer(timeline_));
  }
  if (starting_alone()) {
    return held;
  }
  if (autopilot_) {
    add(autopilot_->steer(machine()));
  }
  played_ = played_ && !state().in_reset();
  for (Driver* driver : drivers_) {
    const auto more = driver->begin_frame(*this);
    played_ = played_ || (more.value_or(0) & ~toggle_switches) != 0;
    add(more);
  }
  return held;
}

void Session::end_frame() {
  if (starting_alone()) {
    return;
  }
  for (Driver* driver : drivers_) {
    driver->end_frame(*this);
  }
  if (const auto stop = autopilot_ ? autopilot_->check(state()) : std::nullopt) {
    marks_.push_back({timeline_.now(), *stop});
  }
}

} // namespace waka::session
