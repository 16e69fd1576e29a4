// Programs that the catalogue does not know.
#pragma once

#include "romset/match.hpp"

#include <span>
#include <vector>

namespace waka::romset {

/// One match for each file named after socket 6E, with the other chips placed by socket too.
std::vector<Match> match_homebrews(std::span<const FilePtr> files, const Catalogue& catalogue);

/// A whole program in one file, of 1 to `limit::chip_size` bytes. Past 16 KB it needs A15: up to
/// 32 KB the rest goes to 8000, and a longer file is an image of 0000-BFFF.
Match match_flat_binary(const FilePtr& file);

} // namespace waka::romset
