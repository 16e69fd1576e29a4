// What can be told from a step.
#pragma once

#include "history/stride.hpp"

namespace waka::debug {

/// Whether the step pushed a return address: an interrupt, or a CALL or RST that was taken.
bool is_call(const board::Step& step);

/// Whether it was a return that was taken, or a jump through HL, IX or IY. Routines that find
/// their arguments after the call return that way.
bool is_return(const board::Step& step);

/// The return address that a call pushed.
u16 pushed_word(const board::Step& step);

/// Its cycles after those that fetch the instruction and its operands.
std::span<const board::BusCycle> data_cycles(const board::Step& step);

} // namespace waka::debug
