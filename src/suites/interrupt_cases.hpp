// Neither public suite has an interrupt. These cases have ours, and expect what our core does.
#pragma once

#include "suites/test_case.hpp"

namespace waka::suites {

inline constexpr std::string_view interrupt_cases_source = "waka's interrupt cases";

/// Ends the name of a case whose behaviour only one source has described.
inline constexpr std::string_view single_report_mark = " (single report)";

std::vector<TestCase> interrupt_cases();

} // namespace waka::suites
