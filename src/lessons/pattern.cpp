#include "lessons/pattern.hpp"

#include "base/error.hpp"
#include "session/drivers/scripted.hpp"
#include "session/new_game.hpp"

namespace waka::lessons {
namespace {

constexpr u64 start_patience = 6000;
constexpr std::size_t longest_pattern = 3600;
constexpr std::size_t frames_after_energizer = 720;
constexpr std::size_t frames_before_energizer = 240;

game::Reading read_present(const session::Session& session) {
  return game::read_game(*session.profile(), session.state());
}

void start_play_after(session::Session& session, u64 wait_frames) {
  session::return_to_title(session);
  session::play_while(session, wait_frames, [] { return true; });
  session::start_new_game(session);
  session::play_while(session, start_patience, [&] { return !read_present(session).in_play(); });
}

bool same_places(const game::Reading& a, const game::Reading& b) {
  return a.player.position == b.player.position &&
         std::ranges::equal(a.ghosts(), b.ghosts(), {}, &game::Ghost::position,
                            &game::Ghost::position);
}

} // namespace

PatternTrial::PatternTrial(session::Session& session) {
  start_play_after(session, 0);
  session.engage({});
  std::size_t length = longest_pattern;
  while (frames_.size() < length && read_present(session).in_play()) {
    session.play_frame();
    const board::State& state = session.state();
    frames_.push_back(
        {state.controls, read_present(session), session.profile()->game.random.word(state)});
    if (first_fright_ == 0 && frames_.back().game.ghost_mode == game::GhostMode::Frightened) {
      first_fright_ = frames_.size();
      length = first_fright_ + frames_after_energizer;
    }
  }
  if (first_fright_ == 0) {
    throw InputError("the autopilot ate no energizer in this program's first life");
  }
}

void PatternTrial::repeat(session::Session& session, u64 wait_frames) {
  start_play_after(session, wait_frames);
  repeated_from_ = session.state().frames_done();
  parting_.reset();
  session::HeldControls stick;
  session.attach(stick);
  for (std::size_t index = 0; index < frames_.size(); ++index) {
    stick.held = frames_[index].controls;
    session.play_frame();
    if (!parting_ && !same_places(read_present(session), frames_[index].game)) {
      parting_ = index;
    }
  }
  session.detach(stick);
  session.rewind(frames_.size() - first_fright_ + std::min(first_fright_, frames_before_energizer));
}

std::optional<std::size_t> PatternTrial::progress(const board::State& state) const {
  const u64 done = state.frames_done();
  if (done <= repeated_from_ || done > repeated_from_ + frames_.size()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(done - repeated_from_);
}

} // namespace waka::lessons
