#include "session/drivers/scripted.hpp"

#include "game/state/start.hpp"
#include "session/session.hpp"

namespace waka::session {

std::optional<board::Controls> ScriptedControls::begin_frame(Session& session) {
  return script_.controls_in(session.state().frame());
}

ScriptedPokes::ScriptedPokes(std::vector<Poke> pokes) : pokes_(std::move(pokes)) {
  std::ranges::stable_sort(pokes_, {}, &Poke::frame);
}

void ScriptedPokes::end_frame(Session& session) {
  const u64 frame = session.state().frames_done();
  for (const Poke& poke : std::ranges::equal_range(pokes_, frame, {}, &Poke::frame)) {
    session.timeline().poke(poke.address, poke.value);
  }
}

std::optional<board::Controls> GameStarter::begin_frame(Session& session) {
  const auto& profile = session.profile();
  return profile ? game::controls_to_start(*profile, session.state()) : 0;
}

} // namespace waka::session
