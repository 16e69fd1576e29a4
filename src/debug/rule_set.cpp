#include "debug/rule_set.hpp"

#include "board/address_map.hpp"

#include <algorithm>

namespace waka::debug {
namespace {

u16 canonical_port(u16 address, bool /*has_a15*/) {
  return low_byte(address);
}

} // namespace

void RuleSet::Index::add(const Rule& rule, std::size_t number) {
  constexpr int narrow_range = 128;
  const bool is_wide = rule.last - rule.first > narrow_range;
  board::AddressSet* range =
      is_wide ? &wide_.emplace_back(board::AddressSet(), number).first : nullptr;
  for (unsigned address = rule.first; address <= rule.last; ++address) {
    const u16 lowest = canonical_(static_cast<u16>(address), has_a15_);
    covered_.set(lowest);
    if (range) {
      range->set(lowest);
    } else {
      narrow_.emplace(lowest, number);
    }
  }
}

void RuleSet::Index::find(u16 address, const board::BusCycle* access,
                          std::vector<Candidate>& found) const {
  const u16 lowest = canonical_(address, has_a15_);
  if (!covered_[lowest]) {
    return;
  }
  for (auto [entry, end] = narrow_.equal_range(lowest); entry != end; ++entry) {
    found.push_back({entry->second, access});
  }
  for (const auto& [range, number] : wide_) {
    if (range[lowest]) {
      found.push_back({number, access});
    }
  }
}

board::AddressSet RuleSet::Index::with_mirrors() const {
  board::AddressSet all;
  if (narrow_.empty() && wide_.empty()) {
    return all;
  }
  for (unsigned address = 0; address < all.size(); ++address) {
    all[address] = covered_[canonical_(static_cast<u16>(address), has_a15_)];
  }
  return all;
}

RuleSet::RuleSet(std::vector<Rule> rules, const board::Roms& roms)
    : rules_(std::move(rules)), executed_(board::canonical_read, roms),
      read_(board::canonical_read, roms), written_(board::canonical_write, roms),
      changed_(board::canonical_write, roms), in_(canonical_port, roms),
      out_(canonical_port, roms) {
  for (std::size_t number = 0; number < rules_.size(); ++number) {
    const Rule& rule = rules_[number];
    kinds_ |= bit_of(rule.kind);
    using enum Rule::Kind;
    switch (rule.kind) {
    case Execute:
      executed_.add(rule, number);
      for (const u16 address : rule.also) {
        executed_.add({.first = address}, number);
      }
      break;
    case Read: read_.add(rule, number); break;
    case Write: written_.add(rule, number); break;
    case Change: changed_.add(rule, number); break;
    case Access: read_.add(rule, number), written_.add(rule, number); break;
    case In: in_.add(rule, number); break;
    case Out: out_.add(rule, number); break;
    case Port: in_.add(rule, number), out_.add(rule, number); break;
    default: others_.push_back(number);
    }
  }
  stops_ = executed_.with_mirrors();
}

void RuleSet::arm(board::Tripwire& tripwire) const {
  tripwire.reads |= read_.with_mirrors();
  tripwire.writes |= written_.with_mirrors();
  tripwire.changes |= changed_.with_mirrors();
  using enum Rule::Kind;
  tripwire.ports = tripwire.ports || has(In) || has(Out) || has(Port);
  tripwire.interrupts = tripwire.interrupts || has(Interrupt);
}

void RuleSet::find(const board::State& state, const board::Step* step,
                   std::vector<Candidate>& found) const {
  found.clear();
  if (board::at_stop(state, &stops_)) {
    executed_.find(state.cpu.registers.pc, nullptr, found);
  }
  for (const board::BusCycle& cycle : step ? step->cycles() : std::span<const board::BusCycle>()) {
    using enum board::BusCycle::Kind;
    switch (cycle.kind) {
    case Read: read_.find(cycle.address, &cycle, found); break;
    case Write:
      written_.find(cycle.address, &cycle, found);
      if (!board::is_ram(cycle.address) || cycle.data != cycle.replaced) {
        changed_.find(cycle.address, &cycle, found);
      }
      break;
    case In: in_.find(cycle.address, &cycle, found); break;
    case Out: out_.find(cycle.address, &cycle, found); break;
    default: break;
    }
  }
  for (const std::size_t number : others_) {
    found.push_back({number, nullptr});
  }
  if (found.size() > 1) {
    std::ranges::stable_sort(found, {}, &Candidate::rule);
  }
}

} // namespace waka::debug
