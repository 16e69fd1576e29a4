#include "practice/coach.hpp"

#include "history/stride.hpp"
#include "practice/followed_profile.hpp"
#include "practice/level_start.hpp"

namespace waka::practice {
namespace {

constexpr unsigned frames_to_find_bearings = 40;

} // namespace

Coach::Coach(session::Session& session) : session_(&session), set_name_(session.set().name) {
  session.attach(static_cast<Driver&>(*this));
  session.attach(static_cast<Recorder&>(*this));
}

void Coach::pick_level(unsigned level) {
  session_->refuse_if_clean("the choice of a level");
  history::SavedState start = start_of_level(*session_, level);
  session_->load_state(start);
  mark_ = std::move(start);
}

void Coach::mark() {
  session_->refuse_if_clean("states");
  mark_ = session_->saved_game();
  mark_->set_standing(history::Standing::Assisted);
}

void Coach::retry() {
  session_->refuse_if_clean("states");
  if (trainer_) {
    session_->seek(trainer_->time_to_retry());
    frames_to_wait_ = trainer_->frames_done() > 0 ? frames_to_find_bearings : 0;
  } else if (mark_) {
    session_->load_state(*mark_);
  } else {
    throw InputError("there is nothing to retry; pick a level, or mark a moment");
  }
}

void Coach::undo_load() {
  session_->refuse_if_clean("states");
  if (!before_load_) {
    throw InputError("nothing has been loaded");
  }
  session_->load_state(history::SavedState(*before_load_)); // Loading replaces the original.
}

void Coach::restarting() {
  before_load_ = session_->saved_game();
  stop_training();
}

/// The debugger's `reload` can bring other chips.
void Coach::restarted(session::Session& session) {
  if (std::exchange(set_name_, session.set().name) != session.set().name) {
    mark_.reset();
    before_load_.reset();
  }
}

void Coach::seek_in_replay(Tick time) {
  if (session_->replaying()) {
    const Tick last = history::frames_before(session_->timeline().latest(), 1);
    session_->seek(std::min(history::frames_before(time, 0), last));
  }
}

void Coach::change_speed(int steps) {
  const int index = std::clamp<int>(static_cast<int>(speed_index_) + steps, 0, speeds.size() - 1);
  if (index < static_cast<int>(speeds.size()) - 1) {
    session_->refuse_if_clean("slow motion");
  }
  speed_index_ = static_cast<std::size_t>(index);
}

unsigned Coach::frames_due() {
  if (frames_to_wait_ > 0) {
    --frames_to_wait_;
    return 0;
  }
  part_of_frame_ = part_of_frame_ % speeds.back() + speed();
  return part_of_frame_ / speeds.back();
}

void Coach::set_clean_mode(bool on) {
  session_->set_clean_mode(on);
  if (on) {
    speed_index_ = speeds.size() - 1;
    stop_training();
  }
}

void Coach::find_pattern(unsigned level, u64 seed, std::shared_ptr<pilot::Workers> workers) {
  session_->refuse_if_clean("the trainer");
  search_ = std::make_unique<PatternSearch>(*session_, level, seed, std::move(workers));
}

bool Coach::think() {
  if (auto search = std::move(search_)) { // One that throws is over.
    if (std::optional<Pattern> found = search->think()) {
      train(std::move(*found));
    } else {
      search_ = std::move(search);
    }
  }
  return search_ != nullptr;
}

void Coach::train_on_history() {
  session_->refuse_if_clean("the trainer");
  train(pattern_in(followed_profile(*session_), session_->timeline(),
                   {.time = session_->timeline().now()}));
}

void Coach::train(Pattern pattern) {
  history::SavedState start = pattern.start;
  start.set_standing(history::Standing::Assisted);
  session_->load_state(start);
  trainer_.emplace(*session_, std::move(pattern));
}

void Coach::stop_training() {
  search_.reset();
  trainer_.reset();
  verdict_is_new_ = false;
}

void Coach::poll(session::Session& session) {
  if (session.state().in_reset()) {
    trainer_.reset();
  }
}

void Coach::frame_ended(const board::State& state) {
  verdict_is_new_ = trainer_ && trainer_->frame_ended(state);
}

} // namespace waka::practice
