#pragma once

#include "session/hooks.hpp"

#include <vector>

namespace waka::session {

/// What to mark along a timeline: the ghosts' phases, deaths and reversals, of all that has run.
class Landmarks final : public Recorder {
public:
  enum class Period : u8 { Idle, Scatter, Chase, Frightened, Death };

  /// It lasts until the next.
  struct Band {
    Tick time;
    Period period;
  };

  struct Turn {
    Tick time;
    std::size_t ghost;
  };

  /// Attach it to this session.
  explicit Landmarks(const Session& session) : session_(&session) {}

  // Each is in order of time, and ends where the timeline does.
  std::span<const Band> bands() const;
  std::span<const Turn> reversals() const;

  Needs needs() const override { return {.ghosts = true}; }
  void ghost_event(const game::GhostEvent& event, const board::State& state) override;
  void frame_ended(const board::State& state) override;
  void restarting() override;

private:
  const Session* session_;
  std::vector<Band> bands_;
  std::vector<Turn> reversals_;
  std::vector<Turn> this_frame_;
};

} // namespace waka::session
