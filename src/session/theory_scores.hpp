#pragma once

#include "game/ghosts/scoreboard.hpp"
#include "session/hooks.hpp"

namespace waka::session {

/// Keeps the scoreboard of what runs. The profile must outlive it.
class TheoryScores final : public Recorder {
public:
  explicit TheoryScores(const game::Profile& profile) : scoreboard_(profile) {}

  const game::Scores& scores() const { return scoreboard_.scores(); }

  Needs needs() const override { return {.ghosts = true}; }
  void ghost_event(const game::GhostEvent& event, const board::State& state) override {
    scoreboard_.note(event, state);
  }
  void frame_ended(const board::State& state) override { scoreboard_.end_frame(state); }

private:
  game::Scoreboard scoreboard_;
};

} // namespace waka::session
