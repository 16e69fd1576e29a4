#include "practice/level_start.hpp"

#include "game/state/reading.hpp"
#include "history/stride.hpp"

namespace waka::practice {

void go_back_to_ready(const game::Profile& profile, history::Timeline& timeline) {
  const Tick play_begins = timeline.now();
  timeline.seek(history::frames_before(play_begins, lead_in_frames));
  while (timeline.now() < play_begins &&
         game::read_status(profile, timeline.state()).stage != game::Stage::Ready) {
    timeline.run_frame();
  }
}

history::SavedState start_of_level(const session::Session& session, unsigned level) {
  session::Session scratch({session.set(), session.program().profiles}, board::no_outputs);
  scratch.configure(session.settings());
  scratch.restart_at_level(level);
  go_back_to_ready(*scratch.profile(), scratch.timeline());
  return scratch.timeline().saved_state();
}

} // namespace waka::practice
