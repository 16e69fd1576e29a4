#include "debug/hacking/what_if.hpp"

#include "history/state_layout.hpp"
#include "history/stride.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace waka::debug {
namespace {

using history::Event;

/// No instruction runs farther than this past the edge of a frame.
constexpr Tick edge_overshoot = 32;

bool begins_frame(Tick time) {
  return time - history::frames_before(time, 0) < edge_overshoot;
}

/// What came as a frame began must do so again, though the instructions now end elsewhere.
Tick time_to_repeat(const Event& event) {
  return begins_frame(event.time) ? history::frames_before(event.time, 0) : event.time;
}

/// Those after `from`. The timeline is left at its end.
std::vector<Event> events_after(history::Timeline& timeline, Tick from) {
  timeline.set_outputs(board::no_outputs);
  timeline.seek(timeline.latest());
  std::vector<Event> events = timeline.replay(from).events;
  std::erase_if(events, [from](const Event& event) { return event.time <= from; });
  return events;
}

bool is_edit(const Event& event) {
  using enum Event::Kind;
  return event.kind == Poke || event.kind == Register || event.kind == Patch || event.kind == Reset;
}

/// Does again events that are due together.
void perform(history::Timeline& timeline, std::span<const Event> events) {
  base::Bytes chips;
  for (const auto& [time, kind, target, value] : events) {
    using enum Event::Kind;
    switch (kind) {
    case Controls: timeline.set_controls(value); break;
    case Switches: timeline.set_switches(history::unpack_switches(value)); break;
    case BusWaits: timeline.set_bus_waits(value != 0); break;
    case Sprites: timeline.set_sprites(value); break;
    case Reset: timeline.reset(); break;
    case Poke: timeline.poke(target, low_byte(value)); break;
    case Register: timeline.set_register(static_cast<history::Register>(target), value); break;
    case Patch:
      if (chips.empty()) {
        chips = history::bytes_of(timeline.machine().roms().chips());
      }
      chips.at(target) = low_byte(value);
      break;
    case Standing: break;
    }
  }
  if (!chips.empty()) {
    history::Reader in(chips);
    timeline.patch(history::read_chips(in));
  }
}

bool have_one_start(const history::Timeline& a, const history::Timeline& b) {
  return a.origin().shared_roms() == b.origin().shared_roms() &&
         a.origin().state() == b.origin().state();
}

} // namespace

void WhatIf::keep_future() {
  const history::Timeline& timeline = session_.timeline();
  const bool is_kept =
      kept_ && kept_->revision() == timeline.revision() && kept_->latest() == timeline.latest();
  // A few steps to and fro after a patch are not the run that the user means.
  const bool is_slight = timeline.latest() - timeline.now() < video::t_states_per_frame;
  if (timeline.has_future() && !is_kept && !(is_slight && ready())) {
    kept_ = timeline;
  }
}

std::optional<Tick> WhatIf::fork() const {
  const history::Timeline& timeline = session_.timeline();
  if (!kept_ || !have_one_start(*kept_, timeline)) {
    return std::nullopt;
  }
  const Tick cut = timeline.unchanged_until(kept_->revision());
  return cut < kept_->latest() ? std::optional(std::max(cut, timeline.earliest())) : std::nullopt;
}

void WhatIf::run() {
  const auto start = fork();
  if (!start) {
    throw InputError(
        "there is nothing to compare; go back, as with 'goto FRAME', change something, "
        "and then ask");
  }
  if (session_.timeline().now() > kept_->latest()) {
    throw InputError(fmt::format("the run that you went back from ended in frame {}; this one has "
                                 "gone farther, so go back before you ask",
                                 board::frame_at(kept_->latest() - 1)));
  }
  history::Timeline first = *kept_; // It stays, in case this is broken off.
  history::Timeline second = session_.timeline();
  std::vector<Event> edits = events_after(second, *start);
  std::erase_if(edits, std::not_fn(is_edit));

  // A later patch of the first run must not write over one that is being tried.
  const history::Rerun at_fork = first.revisit(*start);
  const std::vector<Event> tried = history::patches_between(at_fork.machine().roms().chips(),
                                                            second.machine().roms().chips(), 0);
  std::vector<Event> events{{*start, Event::Kind::Controls, 0, at_fork.state().controls}};
  for (const Event& event : events_after(first, *start)) {
    if (event.kind != Event::Kind::Patch ||
        std::ranges::find(tried, event.target, &Event::target) == tried.end()) {
      events.push_back(event);
    }
  }
  std::ranges::copy(edits, std::back_inserter(events));
  std::ranges::stable_sort(events, {}, time_to_repeat);
  session_.seek(*start);
  repeat(std::move(first), std::move(events));
}

Tick WhatIf::run_reloaded(const std::function<void()>& reload) {
  history::Timeline first = session_.timeline();
  const Tick stood = first.now();
  reload();
  board::Machine start = first.revisit(first.earliest()).machine();
  start.set_roms(session_.machine().shared_roms());
  session_.load_state(history::SavedState{start});
  std::vector<Event> events = events_after(first, first.earliest());
  std::erase_if(events, [](const Event& event) { return event.kind == Event::Kind::Patch; });
  kept_.reset();
  repeat(std::move(first), std::move(events));
  return stood;
}

void WhatIf::repeat(history::Timeline first, std::vector<Event> events) {
  const Tick start = session_.timeline().now();
  session_.timeline().discard_future();
  outcome_.reset();
  std::erase_if(events, [this](const Event& event) {
    return freezer_.decides(event) || session_.cheats().decides(session_, event);
  });
  repeat_ = Repeat{{std::move(first), start, Comparison(start)}, std::move(events)};
}

void WhatIf::run_until(Tick deadline) {
  while (session_.timeline().now() < deadline) {
    const Tick frame_end = board::end_of_frame(session_.state().frame());
    if (begins_frame(session_.timeline().now())) {
      session_.cheats().patch_chips(session_);
    }
    freezer_.run_until(std::min(deadline, frame_end));
    if (session_.timeline().now() >= frame_end) {
      session_.cheats().end_frame(session_);
    }
  }
}

/// Gives the session a future, as a replay does.
bool WhatIf::go_on() {
  constexpr Tick stretch = 16 * history::checkpoint_period;
  history::Timeline& timeline = session_.timeline();
  auto& [outcome, events, performed, has_run] = *repeat_;
  if (!has_run) {
    const Tick end = time_to_repeat({outcome.first_run.latest()});
    const Tick limit = timeline.now() + stretch;
    const board::Outputs outputs = timeline.machine().outputs();
    timeline.set_outputs(board::no_outputs);
    while (performed < events.size() && time_to_repeat(events[performed]) <= limit) {
      const auto rest = std::span(events).subspan(performed);
      const Tick time = time_to_repeat(rest.front());
      const auto later = std::ranges::find_if(
          rest, [time](const Event& event) { return time_to_repeat(event) != time; });
      run_until(time);
      perform(timeline, {rest.begin(), later});
      performed += static_cast<std::size_t>(later - rest.begin());
    }
    run_until(std::min(limit, end));
    timeline.set_outputs(outputs);
    has_run = performed == events.size() && timeline.now() >= end;
    timeline.seek(has_run ? outcome.fork : timeline.now());
  }
  if (!has_run || !outcome.comparison.go_on(outcome.first_run, timeline)) {
    return false;
  }
  outcome_ = std::move(outcome);
  outcome_revision_ = timeline.revision();
  repeat_.reset();
  kept_.reset();
  return true;
}

const WhatIf::Outcome* WhatIf::outcome() const {
  const bool holds =
      outcome_ && session_.timeline().unchanged_until(outcome_revision_) == history::never;
  return holds ? &*outcome_ : nullptr;
}

board::Machine WhatIf::first_run_now(board::Outputs outputs) const {
  if (!outcome()) {
    throw InputError(
        "there are no two runs to compare; go back, change something, and use 'whatif'");
  }
  const history::Timeline& first = outcome_->first_run;
  const Tick time = time_to_repeat({session_.timeline().now()});
  if (time > first.latest()) {
    throw InputError(
        fmt::format("the first run ended in frame {}", board::frame_at(first.latest() - 1)));
  }
  return first.revisit(time, outputs).machine();
}

base::Image WhatIf::pictures() const {
  return side_by_side(base::upright_image(first_run_now({.picture = true, .sound = false})),
                      base::upright_image(session_.timeline().portrait()));
}

} // namespace waka::debug
