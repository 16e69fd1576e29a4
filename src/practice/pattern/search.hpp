#pragma once

#include "base/dice.hpp"
#include "pilot/beam/beam.hpp"
#include "practice/pattern/pattern.hpp"
#include "session/session.hpp"

namespace waka::practice {

/// Looks for a pattern in which no turn needs timing. The same seed finds the same one, with any
/// number of workers.
class PatternSearch {
public:
  /// A pattern is accepted once so many plays of it, with its turns pressed at random, all agree.
  static constexpr unsigned trials = 20;

  /// For a new game of the session's set. `workers` may be null.
  PatternSearch(const session::Session& session, unsigned level, u64 seed,
                std::shared_ptr<pilot::Workers> workers);

  /// Does a little of the work, and gives the pattern after the last. Throws an `InputError` if it
  /// gives up.
  std::optional<Pattern> think();

  /// "level 5: 0.4 million frames tried"
  std::string progress() const;

private:
  void begin_attempt();
  bool is_playable(const Pattern& pattern);

  unsigned level_;
  history::SavedState start_;
  pilot::Scouts scouts_;
  base::Dice dice_;
  board::State first_in_play_;
  std::vector<board::Controls> lead_in_;
  std::optional<pilot::Beam> beam_;
  unsigned attempts_ = 0;
  unsigned unproved_ = 0;
};

} // namespace waka::practice
