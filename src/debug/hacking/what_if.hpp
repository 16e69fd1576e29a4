#pragma once

#include "debug/hacking/comparison.hpp"
#include "debug/variables/freezer.hpp"
#include "session/session.hpp"

namespace waka::debug {

/// Gives a changed machine the inputs of the run that was gone back from, and compares the two.
/// The second run becomes the session's history. Frozen bytes and cheats act in it afresh, since
/// the times at which they acted in the first may no longer be the right ones.
class WhatIf {
public:
  WhatIf(session::Session& session, Freezer& freezer) : session_(session), freezer_(freezer) {}

  /// Call this before anything that may discard the future.
  void keep_future();

  /// Whether a kept future has been discarded, so that `run` has something to do.
  bool ready() const { return fork().has_value(); }

  /// Begins the second run. Throws an `InputError` unless it is `ready`.
  void run();

  /// The same for the whole history, with the program that `reload` puts in the session. Returns
  /// the time at which the session stood.
  Tick run_reloaded(const std::function<void()>& reload);

  /// Takes what either began one stretch on. It returns true once there is an outcome, with the
  /// session where the runs fork.
  bool go_on();

  struct Outcome {
    history::Timeline first_run;
    Tick fork;
    Comparison comparison;
  };

  /// Null if there has been none, or if its second run has been discarded.
  const Outcome* outcome() const;

  /// The first run's machine at this point of the second. Throws an `InputError` if there is none.
  board::Machine first_run_now(board::Outputs outputs) const;

  /// The picture of that, and beside it the second run's.
  base::Image pictures() const;

private:
  struct Repeat {
    Outcome outcome;
    std::vector<history::Event> events;
    std::size_t performed = 0;
    bool has_run = false;
  };

  std::optional<Tick> fork() const;
  void repeat(history::Timeline first, std::vector<history::Event> events);
  void run_until(Tick deadline);

  session::Session& session_;
  Freezer& freezer_;
  std::optional<history::Timeline> kept_;
  std::optional<Repeat> repeat_;
  std::optional<Outcome> outcome_;
  std::size_t outcome_revision_ = 0;
};

} // namespace waka::debug
