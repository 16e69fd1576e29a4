#pragma once

#include "debug/rule_set.hpp"
#include "debug/steps.hpp"
#include "game/ghosts/observer.hpp"
#include "history/rerun.hpp"
#include "session/hooks.hpp"

#include <memory>
#include <vector>

namespace waka::debug {

/// A rule that came true, at the end of a step.
struct Hit {
  unsigned breakpoint = 0; ///< Its number, if the rule is a breakpoint's.
  Tick time = 0;
  std::optional<board::Step> step;       ///< For the kinds that look at steps.
  std::optional<board::BusCycle> access; ///< For a watchpoint.
  std::optional<game::GhostEvent> event; ///< For a ghost.
  unsigned probe = 0;
};

using RuleSets = std::vector<std::shared_ptr<const RuleSet>>;

/// Stops a session or a rerun when one of some rules comes true. Only rules that look at bus cycles
/// make it go step by step.
class Watcher final : public session::Stopper {
public:
  /// `frame_start` is the state at the start of the frame in which the run begins.
  Watcher(RuleSets sets, const game::Profile* profile, const board::State& frame_start);

  const board::AddressSet* addresses() const override { return has_stops_ ? &stops_ : nullptr; }
  bool needs_steps() const override { return by_step_; }
  bool stops_here(const board::Machine& machine, const board::Step* step) override;

  /// Why it last stopped. If several rules came true at once, it is for the first.
  const Hit& hit() const { return hit_; }

  /// Every hit from where `rerun` is up to `deadline`. It first runs at full speed with `tripwire`,
  /// which the sets have armed, and then takes single steps only where that was tripped.
  void search(history::Rerun rerun, Tick deadline, board::Tripwire& tripwire,
              const std::function<void(const Hit&)>& found);

  /// How many single steps its searches have taken.
  u64 steps_taken() const { return steps_taken_; }

private:
  /// What is new at one position.
  struct Sighting {
    const board::Machine& machine;
    const board::Step* step;
    std::span<const game::GhostEvent> events;
    bool watchdog_bit;
  };

  static std::optional<Hit> test(const Rule& rule, const board::BusCycle* access,
                                 const Sighting& seen);

  RuleSets sets_;
  std::vector<RuleSet::Candidate> candidates_;
  board::AddressSet stops_;
  bool has_stops_ = false;
  Hit hit_;
  bool by_step_ = false;
  bool between_steps_ = false; ///< Some rule can come true with no bus cycle to show for it.
  std::optional<game::Observer> observer_;
  u64 frame_;
  u64 reset_frame_; ///< As it was at the start of `frame_`.
  u64 steps_taken_ = 0;
};

} // namespace waka::debug
