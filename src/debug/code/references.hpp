#pragma once

#include "debug/code/code_map.hpp"
#include "debug/sweep.hpp"

namespace waka::debug {

/// Finds all that refers to an address: the known code that names it, and every instruction that
/// has read or written it in the history, by whatever pointer.
class ReferenceSearch {
public:
  ReferenceSearch(const history::Timeline& timeline, u16 address);

  /// Searches one more stretch, and returns whether that was the last.
  bool go_on(const history::Timeline& timeline);

  /// In order of place.
  std::vector<Reference> result(const CodeMap& map) const;

private:
  u16 address_;
  Sweep sweep_;
  std::shared_ptr<const RuleSet> rules_;
  board::Tripwire tripwire_;
  std::map<std::pair<u16, Reference::Kind>, u64> counts_;
};

/// "writes, 3 times"
std::string describe(const Reference& reference);

} // namespace waka::debug
