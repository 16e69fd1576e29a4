#pragma once

#include "board/chips.hpp"

namespace waka::board {

/// Random chips, with a generated program that is hard on the fast paths. It writes video,
/// sound and the latch all through the frame, and between times waits for the interrupt in loops
/// that are idle, or only look it.
Chips busy_program(u32 seed, Wiring wiring);

} // namespace waka::board
