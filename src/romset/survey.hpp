// Which sets a heap of files holds.
#pragma once

#include "romset/match.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace waka::romset {

/// Every set that has a chip of its own among `files`, whole or not, the likeliest first. `hint` is
/// the name of the folder or archive, and only breaks ties.
std::vector<Match> rank_sets(std::span<const FilePtr> files, const Catalogue& catalogue,
                             std::string_view hint);

/// Drops each set that is there only because it shares chips with a likelier one.
std::vector<Match> drop_lookalikes(std::vector<Match> ranked);

} // namespace waka::romset
