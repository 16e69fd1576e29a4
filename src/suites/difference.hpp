#pragma once

#include "suites/comparison.hpp"
#include "suites/test_case.hpp"

namespace waka::suites {

/// What a core did, held against what a case expects. Both must outlive this.
class CaseDifference {
public:
  CaseDifference(const TestCase& test, const CaseOutcome& actual, Aspects ignored);

  const TestCase& test() const { return test_; }
  const CaseOutcome& actual() const { return actual_; }

  Aspects compared() const { return compared_; }

  /// What the core does not report, or is ignored.
  Aspects unchecked() const;

  Aspects differing() const { return differing_; }

  /// The differences among `shown`, in words.
  Comparison describe(Aspects shown = every_aspect) const;

private:
  struct WrongByte {
    u16 address;
    u8 expected;
    u8 actual;
  };

  CaseState expected_state(Aspects shown) const;
  std::vector<WrongByte> wrong_bytes() const;
  std::optional<Tick> first_wrong_pins() const;
  void compare_state();
  void compare_ports();
  void compare_bus();
  void describe_bus(Comparison& comparison) const;

  const TestCase& test_;
  const CaseOutcome& actual_;
  Aspects ignored_;
  Aspects compared_;
  Aspects differing_;
};

} // namespace waka::suites
