#pragma once

#include "debug/rule.hpp"
#include "debug/steps.hpp"
#include "game/ghosts/observer.hpp"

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

/// Runs a `Timeline` or a `Rerun` until one of some rules comes true. Only rules that look at bus
/// cycles make it go step by step.
class Watcher {
public:
  /// `frame_start` is the state at the start of the frame in which the run begins.
  Watcher(std::vector<Rule> rules, const board::Roms& roms, const game::Profile* profile,
          const board::State& frame_start);

  /// If several rules come true at once, the hit is for the first.
  template <class Runner> std::optional<Hit> run_until(Runner& runner, Tick deadline) {
    std::optional<Hit> hit;
    while (!hit && runner.now() < deadline) {
      const Tick limit = std::min(deadline, board::end_of_frame(runner.state().frame()));
      if (by_step_) {
        const board::Step step = stride(runner, limit);
        hit = look(runner.machine(), &step);
      } else {
        runner.run_until(limit, stops_);
        hit = look(runner.machine(), nullptr);
      }
    }
    return hit;
  }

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

  std::optional<Hit> look(const board::Machine& machine, const board::Step* step);
  static std::optional<Hit> test(const Armed& armed, const Sighting& seen);

  std::vector<Armed> armed_;
  board::AddressSet stops_;
  bool by_step_ = false;
  std::optional<game::Observer> observer_;
  u64 frame_;
  u64 reset_frame_; ///< As it was at the start of `frame_`.
};

} // namespace waka::debug
