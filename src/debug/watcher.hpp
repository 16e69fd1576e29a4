#pragma once

#include "debug/rule.hpp"
#include "debug/steps.hpp"
#include "game/ghosts/observer.hpp"
#include "history/rerun.hpp"
#include "session/hooks.hpp"

#include <vector>

namespace waka::debug {

/// A rule that came true, at the end of a step.
struct Hit {
  std::size_t rule = 0; ///< Its place among the watcher's rules.
  Tick time = 0;
  std::optional<board::Step> step;       ///< For the kinds that look at steps.
  std::optional<board::BusCycle> access; ///< For a watchpoint.
  std::optional<game::GhostEvent> event; ///< For a ghost.
};

/// Stops a session or a rerun when one of some rules comes true. Only rules that look at bus cycles
/// make it go step by step.
class Watcher final : public session::Stopper {
public:
  /// `frame_start` is the state at the start of the frame in which the run begins.
  Watcher(std::vector<Rule> rules, const board::Roms& roms, const game::Profile* profile,
          const board::State& frame_start);

  const board::AddressSet* addresses() const override { return has_stops_ ? &stops_ : nullptr; }
  bool needs_steps() const override { return by_step_; }
  bool stops_here(const board::Machine& machine, const board::Step* step) override;

  /// Why it last stopped. If several rules came true at once, it is for the first.
  const Hit& hit() const { return hit_; }

  /// Goes through the past, and returns whether it stopped.
  bool search(history::Rerun& rerun, Tick deadline);

private:
  /// A rule, with every address that reaches its range through a mirror.
  struct Armed {
    Rule rule;
    board::AddressSet reads;
    board::AddressSet writes;

    bool matches(const board::BusCycle& cycle) const;
  };

  /// What is new at one position.
  struct Sighting {
    const board::Machine& machine;
    const board::Step* step;
    std::span<const game::GhostEvent> events;
    bool watchdog_bit;
  };

  static std::optional<Hit> test(const Armed& armed, const Sighting& seen);

  std::vector<Armed> armed_;
  board::AddressSet stops_;
  bool has_stops_ = false;
  Hit hit_;
  bool by_step_ = false;
  std::optional<game::Observer> observer_;
  u64 frame_;
  u64 reset_frame_; ///< As it was at the start of `frame_`.
};

} // namespace waka::debug
