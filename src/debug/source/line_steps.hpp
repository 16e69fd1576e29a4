// Stepping by lines of source, forwards and backwards.
#pragma once

#include "debug/debugger.hpp"

namespace waka::debug {

// A breakpoint takes `FILE:LINE` and a C function's name as it takes an address, and the condition
// of such a one sees the variables there. Lines and text are in `Debugger::symbols().source()`.

enum class LineStep : u8 {
  Into, ///< To the start of the next line that runs, wherever that is.
  Over, ///< The same, but not within a call or an interrupt.
  Out,  ///< To the line that called this routine.
};

// Both set a goal: call `Debugger::advance` while it is `running`. Code that has no source is
// passed through. They throw an `InputError` if the program has no lines at all.

void step_line(Debugger& debugger, LineStep how);

/// From within a line, it goes to the start of that line. Breakpoints do not stop it.
void step_line_back(Debugger& debugger, LineStep how);

} // namespace waka::debug
