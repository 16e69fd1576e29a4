// Programs that the catalogue does not know.
#pragma once

#include "romset/match.hpp"

#include <span>
#include <vector>

namespace waka::romset {

/// One match for each file named after socket 6E, or else after address 0000, with the other chips
/// placed by socket too.
std::vector<Match> match_homebrews(std::span<const FilePtr> files, const Catalogue& catalogue);

} // namespace waka::romset
