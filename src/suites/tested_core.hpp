#pragma once

#include "suites/test_case.hpp"

#include <functional>
#include <memory>
#include <stdexcept>

namespace waka::suites {

/// Thrown when a core gives no usable answer. The message completes "the core ...".
class CoreTrouble : public std::runtime_error {
public:
  enum class Cause : u8 { Crash, Hang, Nonsense };

  CoreTrouble(Cause cause, const std::string& what) : std::runtime_error(what), cause_(cause) {}

  Cause cause() const { return cause_; }

private:
  Cause cause_;
};

/// A Z80 that runs cases.
class TestedCore {
public:
  TestedCore() = default;
  TestedCore(const TestedCore&) = delete;
  TestedCore& operator=(const TestedCore&) = delete;
  virtual ~TestedCore() = default;

  /// Runs the first of `cases`. The others will follow in order unless this throws `CoreTrouble`,
  /// after which the core starts afresh. If it cannot run such a case, nothing is `known`.
  virtual CaseOutcome run(std::span<const TestCase> cases) = 0;
};

using CoreMaker = std::function<std::unique_ptr<TestedCore>()>;

/// waka's own, in this process.
std::unique_ptr<TestedCore> make_own_core();

} // namespace waka::suites
