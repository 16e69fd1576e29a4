#pragma once

#include "suites/foreign/stretch.hpp"
#include "suites/foreign/worker.hpp"

namespace waka::suites {

/// Ends a program's run on somebody else's core. The message is a report, in whole lines.
class CoreWentWrong : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Runs a `CpmMachine` on a core in a shared library.
class LibraryProcessor {
public:
  LibraryProcessor(const CoreLaunch& launch, bool lockstep, Aspects ignored);

  const CoreClaims& claims() const { return claims_; }

  /// Goes towards the deadline, and stops at a HALT. Throws `CoreWentWrong`.
  void run(FlatMachine& machine, Tick deadline);

private:
  std::string exchange(FlatMachine& machine, RecentSteps& announced);
  std::string retrace(FlatMachine& machine, const CoreTrouble& trouble);

  WorkerLink worker_;
  CoreClaims claims_;
  StretchOrder order_;
  Tick stretch_length_ = 1000; ///< Grows until a stretch takes a noticeable time.
};

} // namespace waka::suites
