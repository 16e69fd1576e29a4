// A game as a learning agent meets it. docs/python.md describes the rules.
#pragma once

#include "episode/observation.hpp"
#include "episode/shared_set.hpp"

#include <functional>

namespace waka::episode {

struct Rules {
  Observation observation = Observation::Rgb;
  bool targets = false; ///< Among the features.
  unsigned frame_skip = 1;
  double stickiness = 0;     ///< The chance, in each frame, that the last action stays.
  unsigned random_start = 0; ///< The most frames for which a reset moves at random.
  bool skips_pauses = false;
  bool ends_at_lost_life = false;
  u64 max_frames = history::never;
  u64 max_steps = history::never;
};

/// Throws an `InputError` unless the set has a profile that says enough for these rules.
void check_profile(const SharedSet& set, const Rules& rules);

/// A session finds an episode's start, and makes its replay. In between, an episode is only a few
/// states and a log, and borrows a `scratch` machine for each call. Episodes of any sets can
/// share one, if nothing else uses it.
class Episode {
public:
  /// `start` is from `start_of_play`, and the rules have passed `check_profile`.
  Episode(std::shared_ptr<const SharedSet> set, const Rules& rules,
          std::shared_ptr<const board::State> start);

  /// Without a seed, the dice roll on from the last episode.
  void reset(std::optional<u64> seed, board::Machine& scratch);

  /// Returns the points gained. Once the episode is over, it does nothing.
  u32 step(Action action, board::Machine& scratch);

  /// `bytes` has the size that `shape_of` gives.
  void observe(Observation observation, std::span<u8> bytes, board::Machine& scratch) const;

  const Progress& progress() const { return progress_; }

  /// Refuses one of other chips. The next reset still goes to this episode's own start.
  void restore(const Progress& progress);

  /// Gives a session of the same set all of the episode as its history, marked as assisted. `pause`
  /// is called between frames, and may throw.
  void play_on(session::Session& session, const std::function<void()>& pause) const;

private:
  void lend(board::Machine& scratch, const board::State& state, bool picture) const;
  game::Status run_frame(Action action, board::Machine& machine);
  bool try_to_dawdle(Action action, board::Machine& machine);
  u32 take_score(const game::Status& before, const game::Status& after);

  std::shared_ptr<const SharedSet> set_;
  Rules rules_;
  std::shared_ptr<const board::State> start_;
  Progress progress_;
};

} // namespace waka::episode
