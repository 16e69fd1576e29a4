// The bodies of the responses about memory.
#pragma once

#include "dap/arguments.hpp"
#include "debug/console/console.hpp"

namespace waka::dap {

Json read_memory(const Arguments& arguments, const board::Machine& machine);

/// It is the console's `poke`.
Json write_memory(const Arguments& arguments, debug::Console& console);

} // namespace waka::dap
