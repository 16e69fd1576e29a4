// The sums that a program's self-test checks, as its profile gives them.
#pragma once

#include "debug/hacking/patcher.hpp"

namespace waka::debug {

/// A sentence if the chips, as they are now, would fail the test; else empty.
std::string self_test_problem(const session::Session& session);

/// Sets the spare bytes, and returns those that it changed. Throws an `InputError` if the profile
/// has no sums, or if they cannot all be right at once.
std::vector<patch::Change> mend_sums(const session::Session& session, Patcher& patcher);

} // namespace waka::debug
