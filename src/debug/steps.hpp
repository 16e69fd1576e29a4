// What can be told from a step.
#pragma once

#include "history/stride.hpp"

namespace waka::debug {

/// Whether the step pushed a return address: an interrupt, or a CALL or RST that was taken.
bool is_call(const board::Step& step);

/// Whether it was a return that was taken, or a jump through HL, IX or IY. Routines that find
/// their arguments after the call return that way.
bool is_return(const board::Step& step);

} // namespace waka::debug
