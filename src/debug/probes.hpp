// Breakpoints and log points that an editor keeps. They are no part of the workspace.
#pragma once

#include "debug/rule_set.hpp"

#include <memory>
#include <utility>

namespace waka::debug {

struct Probe {
  Rule rule;

  /// A log point has this, and never stops.
  std::function<std::string(const Scope&)> message{};
};

/// `condition` and `message` may be empty, and see the variables where the rule stops. In a
/// message,
/// `{EXPRESSION}` stands for its value. `symbols` must outlive it. Throws an `InputError`.
Probe make_probe(Rule rule, std::string_view condition, std::string_view message,
                 const symbols::Table& symbols);

class Probes {
public:
  explicit Probes(const board::Machine& machine) : machine_(machine) { set({}); }
  Probes(const Probes&) = delete;
  Probes& operator=(const Probes&) = delete;

  void set(const std::vector<Probe>& probes);

  const std::shared_ptr<const RuleSet>& forwards() const { return forwards_; }

  /// Without the log points.
  const std::shared_ptr<const RuleSet>& backwards() const { return backwards_; }

  /// Counts the changes.
  unsigned revision() const { return revision_; }

  /// The lines that log points have written since the last call.
  std::string take_log() { return std::exchange(log_, {}); }

private:
  const board::Machine& machine_;
  std::shared_ptr<const RuleSet> forwards_;
  std::shared_ptr<const RuleSet> backwards_;
  unsigned revision_ = 0;
  std::string log_;
};

} // namespace waka::debug
