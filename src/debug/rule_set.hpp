#pragma once

#include "board/tripwire.hpp"
#include "debug/rule.hpp"

#include <map>
#include <vector>

namespace waka::debug {

/// Rules, arranged so that a step costs the same however many of them it does not concern.
class RuleSet {
public:
  /// A rule whose address or kind fits. Its condition has not been asked.
  struct Candidate {
    std::size_t rule;
    const board::BusCycle* access; ///< Within the step, for a watchpoint.
  };

  RuleSet(std::vector<Rule> rules, const board::Roms& roms);

  const std::vector<Rule>& rules() const { return rules_; }

  bool has(Rule::Kind kind) const { return (kinds_ & bit_of(kind)) != 0; }
  bool looks_at_steps() const { return (kinds_ & ~stepless_kinds()) != 0; }
  bool looks_between_steps() const { return (kinds_ & stepless_kinds()) != 0; }

  /// Where there are rules to ask before an instruction.
  const board::AddressSet& stops() const { return stops_; }

  /// Adds the bus cycles that the rules look for.
  void arm(board::Tripwire& tripwire) const;

  /// Fills `found`, in the order of the rules. `step` is the one that led here, or null.
  void find(const board::State& state, const board::Step* step,
            std::vector<Candidate>& found) const;

private:
  /// From an address, through any mirror, to the rules whose range has it.
  class Index {
  public:
    using Canonical = u16 (*)(u16 address, bool has_a15);

    Index(Canonical canonical, const board::Roms& roms)
        : canonical_(canonical), has_a15_(roms.chips().wiring != board::Wiring::Plain) {}

    void add(const Rule& rule, std::size_t number);
    void find(u16 address, const board::BusCycle* access, std::vector<Candidate>& found) const;
    board::AddressSet with_mirrors() const;

  private:
    Canonical canonical_;
    bool has_a15_;
    board::AddressSet covered_;
    std::multimap<u16, std::size_t> narrow_;
    std::vector<std::pair<board::AddressSet, std::size_t>> wide_;
  };

  static unsigned bit_of(Rule::Kind kind) { return 1U << static_cast<unsigned>(kind); }
  static unsigned stepless_kinds() {
    return bit_of(Rule::Kind::Execute) | bit_of(Rule::Kind::Watchdog) | bit_of(Rule::Kind::Ghost);
  }

  std::vector<Rule> rules_;
  unsigned kinds_ = 0;
  Index executed_;
  Index read_;
  Index written_;
  Index changed_;
  Index in_;
  Index out_;
  std::vector<std::size_t> others_; ///< The kinds that have no address.
  board::AddressSet stops_;
};

} // namespace waka::debug
