#pragma once

#include "machine.hpp"

#include <algorithm>
#include <limits>

namespace waka::board {

/// Tells roughly when a machine made certain bus cycles, at far less cost than taking its steps one
/// by one. It may be tripped needlessly, but it misses nothing.
struct Tripwire {
  AddressSet reads;
  AddressSet writes;
  AddressSet changes; ///< Writes, but for those that leave a byte of RAM as it was.
  bool ports = false;
  bool interrupts = false;

  /// All such cycles since `clear` began within these T-states.
  Tick first = std::numeric_limits<Tick>::max();
  Tick last = 0;

  bool touched = false; ///< Set by a cycle whose time is not known, until its run is over.

  bool tripped() const { return first <= last; }

  void trip(Tick from, Tick until) {
    first = std::min(first, from);
    last = std::max(last, until);
  }

  void clear() {
    first = std::numeric_limits<Tick>::max();
    last = 0;
  }
};

} // namespace waka::board
