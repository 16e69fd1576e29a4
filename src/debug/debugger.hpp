#pragma once

#include "debug/hacking/patcher.hpp"
#include "debug/hacking/what_if.hpp"
#include "debug/inspector.hpp"
#include "debug/probes.hpp"
#include "debug/stepper.hpp"
#include "debug/watcher.hpp"
#include "debug/workspace.hpp"
#include "session/drivers/scripted.hpp"
#include "session/session.hpp"

#include <deque>
#include <utility>

namespace waka::debug {

/// Moves a session about for a user. It costs nothing unless it is asked to run.
///
/// A command that may take long only sets a goal. Call `advance` while it is `running`; `pause`
/// works between any two calls. Enabled breakpoints cut every forward run short.
class Debugger {
public:
  explicit Debugger(session::Session& session);
  Debugger(const Debugger&) = delete;
  Debugger& operator=(const Debugger&) = delete;
  ~Debugger() { session_.detach(held_); }

  session::Session& session() { return session_; }
  history::Timeline& timeline() { return timeline_; }
  const history::Timeline& timeline() const { return timeline_; }
  const board::Machine& machine() const { return timeline_.machine(); }
  Workspace& workspace() { return workspace_; }
  const Workspace& workspace() const { return workspace_; }
  Inspector& inspector() { return inspector_; }
  Probes& probes() { return probes_; }
  Patcher& patcher() { return patcher_; }
  const Patcher& patcher() const { return patcher_; }
  WhatIf& what_if() { return what_if_; }
  const symbols::Table& symbols() const { return workspace_.symbols(); }

  /// Takes up the session's profile and symbols, if they have changed.
  void follow_program();

  /// Holds controls from now on, beside those of the session's other drivers.
  void hold(board::Controls controls);

  void resume() { set_goal({}); }

  /// The same at the start of a run, where a breakpoint on the very first instruction stops it.
  void begin();

  void step(u64 count = 1) { set_goal({.steps = count}); }
  void step_over();
  void step_out();
  void run_frames(u64 count);
  void run_to_line(unsigned line);
  void run_to(Rule rule) { set_goal({.rules = {std::move(rule)}}); }

  /// To the last place where a breakpoint would have stopped. With none, it stays where it is.
  void run_back() { search_back({}); }

  /// The same for one rule. For a watchpoint it stops before the instruction, not after.
  void run_back_to(Rule rule) { search_back({std::move(rule)}); }

  // These are over at once, unless they go far.
  void step_back(u64 count = 1);
  void frames_back(u64 count = 1);
  void travel_to(Tick time);

  void pause(const std::string& reason = "Paused");

  /// A piece of long work in the history. It returns whether that was the last.
  using Task = std::function<bool()>;

  /// Does the first piece now, and leaves the rest to `advance`. A run waits until it is done.
  void work_on(Task task);

  bool running() const { return goal_ || task_; }

  /// Whether it is running with no goal but breakpoints, as a player would want it paced.
  bool running_freely() const;

  /// Whether, besides, no breakpoint is enabled.
  bool running_endlessly() const;

  /// Whether it is at work in the history, which should go on as fast as it can.
  bool searching() const { return static_cast<bool>(task_); }

  /// Works towards the goal: forwards to the end of the frame at most, or through a few seconds of
  /// the history. It pauses for a breakpoint and a desync; other reasons to stop are the caller's.
  /// One that was due before a move began is given when the move is over.
  session::Stop advance();

  /// Why it last stopped, once: a sentence, which is empty if it simply arrived.
  std::optional<std::string> take_news() { return std::exchange(news_, std::nullopt); }

  /// What it last stopped for, if that was a rule.
  const std::optional<Hit>& last_hit() const { return last_hit_; }

  /// The position `count` steps ago.
  Tick position_before(u64 count) const { return stepper_.position_before(timeline_, count); }

  const Stepper& stepper() const { return stepper_; }

  /// The step that led here, unless this is the earliest position.
  std::optional<board::Step> last_step() const;

private:
  struct Goal {
    std::vector<Rule> rules{};
    Tick deadline = history::never;
    std::optional<u64> steps{};
  };

  /// A watcher, and what it was made for.
  struct Watch {
    Watcher watcher;
    unsigned rules_revision;
    std::size_t timeline_revision;
    Tick position;
  };

  void set_goal(Goal goal);
  std::shared_ptr<const RuleSet> rule_set(std::vector<Rule> rules) const;
  session::Stop run_forwards();
  void work();
  void arrive_at(Tick time);
  void search_back(std::vector<Rule> rules);
  void pause_for(Hit hit);
  std::string explain(const Hit& hit) const;

  session::Session& session_;
  history::Timeline& timeline_;
  Workspace workspace_;
  Inspector inspector_{session_, workspace_};
  Probes probes_{session_.machine()};
  Patcher patcher_{session_};
  WhatIf what_if_{session_, inspector_.freezer()};
  std::optional<unsigned> program_revision_;
  session::HeldControls held_;
  Stepper stepper_;
  std::optional<Goal> goal_;
  std::optional<Watch> watch_;
  std::deque<session::Stop> overdue_;
  Task task_;
  std::pair<Tick, std::size_t> task_left_at_; ///< A position and a revision of the timeline.
  std::optional<std::string> news_;
  std::optional<Hit> last_hit_;
};

} // namespace waka::debug
