// What Z80 cores commonly leave out.
#pragma once

#include "suites/difference.hpp"

namespace waka::suites {

/// A sentence that gives the rule which `symptom` breaks here, or nothing.
std::string_view known_omission(const CaseDifference& difference, Aspects symptom);

} // namespace waka::suites
