// From a difference to its likely cause.
#pragma once

#include "suites/difference.hpp"

namespace waka::suites {

/// One way in which a case is wrong. What merely follows from another is left out: a wrong result
/// explains wrong flags, and a wrong length explains wrong pins.
struct Finding {
  Aspects symptom;       ///< The kind of difference, by which failures are grouped.
  Aspects differing;     ///< Those of them that differ here.
  u8 wrong_flags = 0;    ///< If the symptom is the flags.
  std::string_view rule; ///< The well-known behaviour that would explain it, if there is one.
  std::string detail;    ///< The values, on one line.
};

std::vector<Finding> diagnose(const CaseDifference& difference);

/// Such as "ldir", "inc", "inc (16-bit)" or "EI delay".
std::string family_of(const TestCase& test);

} // namespace waka::suites
