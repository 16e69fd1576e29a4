#pragma once

#include "board/machine.hpp"
#include "game/ghosts/event.hpp"

namespace waka::game {

/// Watches a machine that runs forwards, and changes nothing in it. After a jump in time, make a
/// new one. The profile must outlive it.
class Observer {
public:
  Observer(const Profile& profile, const board::State& state);

  /// Where the machine must stop for a look.
  const board::AddressSet& stops() const { return stops_; }

  /// Call this at each stop and as each frame ends; more often does no harm. It gives what has
  /// happened since the last call, which lasts until the next.
  std::span<const GhostEvent> look(const board::State& state);

  /// Does all that for a `Machine`, a `Timeline` or a `Rerun`, which is still at each event when
  /// `on_event` is called.
  template <class Runner> void run_until(Runner& runner, Tick deadline, const auto& on_event) {
    while (runner.state().now() < deadline) {
      runner.run_until(std::min(deadline, board::end_of_frame(runner.state().frame())), stops_);
      for (const GhostEvent& event : look(runner.state())) {
        on_event(event);
      }
    }
  }

  template <class Runner> void run_frame(Runner& runner, const auto& on_event) {
    run_until(runner, board::end_of_frame(runner.state().frame()), on_event);
  }

private:
  void compare_frames(const board::State& state, const Reading& now);

  const Profile* profile_;
  board::AddressSet stops_;
  Tick seen_;
  Reading last_frame_;
  std::bitset<max_ghosts> decided_; ///< Since `last_frame_`.
  std::vector<GhostEvent> events_;
};

} // namespace waka::game
