// What `--core-command` sends and expects: a line of JSON each way for each case.
#pragma once

#include "suites/test_case.hpp"

namespace waka::suites {

/// Without the line's end.
std::string request_line(const TestCase& test);

/// Throws `InputError`, which says what is wrong with the line.
CaseOutcome read_answer_line(std::string_view line, const TestCase& test);

} // namespace waka::suites
