#pragma once

#include "romset/match.hpp"
#include "romset/romset.hpp"

namespace waka::romset {

/// Puts the files of a complete match in their sockets. A flat binary gets the bundled game's
/// graphics and PROMs.
RomSet assemble(const Match& match);

} // namespace waka::romset
