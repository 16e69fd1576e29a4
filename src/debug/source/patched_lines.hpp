#pragma once

#include "debug/debugger.hpp"

#include <set>

namespace waka::debug {

/// The lines whose code is no longer what they say.
std::set<symbols::Location> patched_lines(const Debugger& debugger);

} // namespace waka::debug
