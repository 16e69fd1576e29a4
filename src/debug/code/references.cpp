#include "debug/code/references.hpp"

#include "debug/watcher.hpp"

#include <fmt/format.h>

namespace waka::debug {

ReferenceSearch::ReferenceSearch(const history::Timeline& timeline, u16 address)
    : address_(address), sweep_{timeline.earliest(), timeline.now()},
      rules_(std::make_shared<const RuleSet>(std::vector<Rule>{{Rule::Kind::Access, address}},
                                             timeline.machine().roms())) {
  rules_->arm(tripwire_);
}

bool ReferenceSearch::go_on(const history::Timeline& timeline) {
  history::Rerun rerun = timeline.revisit(sweep_.position);
  sweep_.position = sweep_.stretch_end();
  Watcher watcher({rules_}, nullptr, rerun.state());
  watcher.search(std::move(rerun), sweep_.position, tripwire_, [&](const Hit& hit) {
    for (const board::BusCycle& cycle : data_cycles(*hit.step)) {
      const bool writes = cycle.kind == board::BusCycle::Kind::Write;
      const auto kind = writes ? Reference::Kind::Write : Reference::Kind::Read;
      if ((writes || cycle.kind == board::BusCycle::Kind::Read) &&
          hit.step->kind == board::Step::Kind::Instruction &&
          same_cell(timeline.machine().roms(), kind, cycle.address, address_)) {
        ++counts_[{hit.step->pc, kind}];
      }
    }
  });
  return sweep_.done();
}

std::vector<Reference> ReferenceSearch::result(const CodeMap& map) const {
  auto counts = counts_;
  for (const Reference& named : map.references_to(address_)) {
    counts.try_emplace({named.from, named.kind});
  }
  std::vector<Reference> all;
  all.reserve(counts.size());
  for (const auto& [use, count] : counts) {
    all.push_back({use.first, address_, use.second, count});
  }
  return all;
}

std::string describe(const Reference& reference) {
  if (reference.count == 0) {
    return std::string(name_of(reference.kind));
  }
  return reference.count == 1
             ? fmt::format("{}, once", name_of(reference.kind))
             : fmt::format("{}, {} times", name_of(reference.kind), reference.count);
}

} // namespace waka::debug
