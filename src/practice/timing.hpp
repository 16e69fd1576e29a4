// Frames, as a stopwatch shows them.
#pragma once

#include "z80/types.hpp"

#include <string>

namespace waka::practice {

/// "1:02.33"
std::string clock_text(u64 frames);

/// "+0.35" or "-1.20", in seconds.
std::string gap_text(int frames);

} // namespace waka::practice
