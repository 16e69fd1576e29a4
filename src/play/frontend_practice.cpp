// The part of `Frontend` that turns a player's wishes into calls of the `Coach`.
#include "history/stride.hpp"
#include "host/run/crew.hpp"
#include "play/frontend.hpp"

#include <fmt/core.h>

namespace waka::play {
namespace {

constexpr std::chrono::milliseconds thinking_time{14};

/// Ten seconds.
constexpr u64 frames_to_a_seek = 606;

} // namespace

void Frontend::begin_practice(bool keeps_records) {
  coach_.emplace(*session_);
  scorer_.emplace(*session_, [this, keeps_records](const practice::Record& record, Tick from) {
    if (keeps_records) {
      record_files().offer(record, *session_, from);
    }
  });
  record_files_.reset();
}

/// The debugger's `reload` can move the session to another set's folder.
RecordFiles& Frontend::record_files() {
  const std::filesystem::path folder = storage_->folder() / "records";
  return record_files_ && record_files_->folder() == folder
             ? *record_files_
             : record_files_.emplace(folder, notices_);
}

void Frontend::practise(Action action) {
  const Tick now = session_->timeline().now();
  switch (action) {
  case Action::UndoLoad:
    coach_->undo_load();
    say_loaded("the game as it was before the last load");
    break;
  case Action::Mark:
    coach_->mark();
    notices_.say(
        fmt::format("Marked. {} returns here", settings_.bindings.first_input(Action::Retry)));
    break;
  case Action::Retry:
    coach_->retry();
    set_paused(false);
    coach_->trainer() ? notices_.say("Again") : say_loaded("the mark");
    break;
  case Action::Slower: coach_->change_speed(-1); break;
  case Action::Faster: coach_->change_speed(1); break;
  case Action::SeekBack:
    coach_->seek_in_replay(history::frames_before(now, frames_to_a_seek));
    break;
  case Action::SeekForward:
    coach_->seek_in_replay(now + board::end_of_frame(frames_to_a_seek));
    break;
  default: break;
  }
}

void Frontend::pick_level(unsigned level) {
  notices_.attempt([&] {
    coach_->pick_level(level);
    set_paused(false);
    say_loaded(fmt::format("level {}. {} starts it again", level,
                           settings_.bindings.first_input(Action::Retry)));
  });
}

void Frontend::find_pattern(unsigned level) {
  notices_.attempt([&] {
    coach_->find_pattern(level, searches_++, std::make_shared<host::Crew>(host::core_count()));
    set_paused(false);
  });
}

void Frontend::train_on_history() {
  notices_.attempt([&] {
    coach_->train_on_history();
    set_paused(false);
    say_loaded("a pattern. " + describe(coach_->trainer()->pattern()));
  });
}

void Frontend::set_clean_mode(bool on) {
  if (notices_.attempt([&] { coach_->set_clean_mode(on); }) && on) {
    show_overlay(false);
    notices_.say(session_->switches_moved()
                     ? "Clean mode is on. A DIP switch has changed, so reset before you play"
                     : "Clean mode is on. The next game that begins is marked as clean");
  }
}

unsigned Frontend::frames_due() {
  return inputs_.holds(Action::FastForward) ? settings_.fast_forward : coach_->frames_due();
}

bool Frontend::think() {
  const auto deadline = std::chrono::steady_clock::now() + thinking_time;
  const bool searching = coach_->search() != nullptr;
  bool more = false;
  const bool worked = notices_.attempt([&] {
    do {
      more = searching ? coach_->think() : session_->think();
    } while (more && std::chrono::steady_clock::now() < deadline);
  });
  if (searching && worked && !more) {
    say_loaded("a pattern. " + describe(coach_->trainer()->pattern()));
    set_paused(true);
    awaiting_player_ = true;
  }
  return worked && (more || searching);
}

void Frontend::report_training() {
  if (!coach_->take_verdict()) {
    return;
  }
  const practice::Trainer& trainer = *coach_->trainer();
  notices_.say(fmt::format("{}. {} {}", trainer.verdict(),
                           settings_.bindings.first_input(Action::Retry),
                           trainer.slip() ? "goes back to just before it" : "starts it again"));
  paused_ = paused_ || trainer.slip();
}

} // namespace waka::play
