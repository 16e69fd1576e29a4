#include "game/ghosts/journal.hpp"

#include "game/ghosts/observer.hpp"
#include "history/stride.hpp"

#include <utility>

namespace waka::game {
namespace {

/// Notes reach no farther back, so they are the same however long the journal has been kept.
constexpr Tick notes_span = board::end_of_frame(300);

/// Catching up with more than this would hold up the picture.
constexpr Tick longest_catch_up = board::end_of_frame(3600);

/// After a jump it observes this much more, so that rewinding does not start it afresh each frame.
constexpr u64 spare_frames = 300;

constexpr u64 foresight_frames = 120;
constexpr std::size_t most_events = 4000;

Tick earlier_by(Tick time, Tick span) {
  return time - std::min(time, span);
}

bool fits(const Decision& decision, const Ghost& ghost) {
  return ghost.outside && (ghost.state == GhostState::Eyes) == (decision.reason == Reason::Eyes) &&
         (ghost.state == GhostState::Frightened) == !decision.target;
}

} // namespace

void Journal::extend(const history::Timeline& timeline, Tick from,
                     std::span<const GhostEvent> events) {
  if (end_ == from && revision_ == timeline.revision()) {
    events_.insert(events_.end(), events.begin(), events.end());
    end_ = timeline.now();
    forget_oldest();
  }
}

void Journal::follow(const history::Timeline& timeline) {
  const Tick now = timeline.now();
  if (now != end_ || revision_ != timeline.revision()) {
    catch_up(timeline);
  } else if (noted_ == now) {
    return;
  }
  noted_ = now;
  const Reading game = read_game(*profile_, timeline.state());
  notes_ = {};
  capture_.reset();
  if (game.in_play()) {
    take_notes(now, game);
  } else if (game.stage == Stage::Dying) {
    note_capture(now);
  }
  if (game.in_play() && now - begin_ < notes_span) {
    foresee(timeline.revisit(now).machine(), game);
  }
}

void Journal::catch_up(const history::Timeline& timeline) {
  const Tick now = timeline.now();
  // Events are found by comparing the ends of frames, so observing resumes at one.
  const Tick trusted = std::min({end_, now, timeline.unchanged_until(revision_)});
  Tick from = history::frames_before(trusted, 0);
  const Tick needed = std::max(history::frames_before(now, frames_kept), timeline.earliest());
  if (begin_ > needed || trusted < std::max(begin_, timeline.earliest()) ||
      now - from > longest_catch_up) {
    events_.clear();
    from = history::frames_before(now, frames_kept + spare_frames);
    begin_ = std::max(from, timeline.earliest());
  }
  history::Rerun rerun = timeline.revisit(std::max(from, begin_));
  while (!events_.empty() && events_.back().time > rerun.now()) {
    events_.pop_back();
  }
  Observer(*profile_, rerun.state()).run_until(rerun, now, [&](const GhostEvent& event) {
    events_.push_back(event);
  });
  forget_oldest();
  end_ = now;
  revision_ = timeline.revision();
}

void Journal::forget_oldest() {
  for (; events_.size() > most_events; events_.pop_front()) {
    begin_ = events_.front().time;
  }
}

EventIterator Journal::first_noted(Tick now) const {
  return std::ranges::upper_bound(events_, earlier_by(now, notes_span), {}, &GhostEvent::time);
}

/// With the span before it, a capture this recent is within the frames that are always kept.
void Journal::note_capture(Tick now) {
  static_assert(2 * notes_span <= board::end_of_frame(frames_kept));
  for (auto event = first_noted(now); event != events_.end(); ++event) {
    if (event->as<Caught>()) {
      capture_ = trace_capture(first_noted(event->time), event);
    } else if (event->as<RoundStart>()) {
      capture_.reset();
    }
  }
  if (capture_) {
    take_notes(capture_->time, capture_->scene);
  }
}

void Journal::take_notes(Tick now, const Reading& game) {
  const auto later = std::ranges::upper_bound(std::as_const(events_), now, {}, &GhostEvent::time);
  std::for_each(first_noted(now), later, [&](const GhostEvent& event) {
    if (event.as<RoundStart>()) {
      notes_ = {};
    } else if (const auto index = event.ghost()) {
      GhostNotes& notes = notes_[*index];
      const Ghost& ghost = game.ghosts()[*index];
      if (const auto* decision = event.as<Decision>()) {
        notes.decision = fits(*decision, ghost) ? std::optional{*decision} : std::nullopt;
      } else if (event.as<Reversal>()) {
        notes.reversal = event;
        if (notes.junction && notes.junction->frame < event.frame) {
          notes.junction.reset();
        }
      }
      if (event.junction() && ghost.outside) {
        notes.junction = event;
      }
    }
  });
}

void Journal::foresee(board::Machine machine, const Reading& game) {
  const auto unknown = [&](std::size_t index) {
    const auto decided = [&](const GhostEvent& event) {
      return event.as<Decision>() && event.ghost() == index;
    };
    return index < game.ghost_count && game.ghosts()[index].outside &&
           std::ranges::none_of(events_, decided);
  };
  std::bitset<max_ghosts> waiting;
  for (std::size_t index = 0; index < max_ghosts; ++index) {
    waiting[index] = unknown(index);
  }
  Observer observer(*profile_, machine.state());
  for (u64 frame = 0; waiting.any() && frame < foresight_frames; ++frame) {
    observer.run_frame(machine, [&](const GhostEvent& event) {
      const auto* decision = event.as<Decision>();
      if (decision && waiting[decision->ghost]) {
        waiting.reset(decision->ghost);
        if (fits(*decision, game.ghosts()[decision->ghost])) {
          notes_[decision->ghost].decision = *decision;
        }
      }
    });
  }
}

} // namespace waka::game
