// SingleStepTests/z80: JSON files of cases that each run one instruction, and give the state of the
// pins in every T-state.
#pragma once

#include "suites/test_case.hpp"
#include "suites/vector_text.hpp"

namespace waka::suites {

/// Throws `InputError`, naming the file and the place.
std::vector<TestCase> read_single_step_cases(const VectorText& json);

/// In the older edition, from jsmoo, Q is one bit that says whether flags were computed. If the
/// cases of a file are like that, this gives Q the value of F there, and returns true.
bool widen_one_bit_q(std::span<TestCase> cases);

} // namespace waka::suites
