// What a user would want to know about a set that runs: which files were left out of it, and why.
#pragma once

#include "romset/match.hpp"

#include <span>

namespace waka::romset {

/// Adds to `match.remarks` the patches among `files`, and the loose files that have the name of one
/// of its chips and contents that no set is known to have.
void remark_on_passed_over(Match& match, std::span<const FilePtr> files,
                           const Catalogue& catalogue);

/// Adds to `match.remarks` the files that were longer than their chips.
void remark_on_overdumps(Match& match);

/// Adds to `match.remarks` each file of the wrong size whose chip was borrowed from elsewhere.
void remark_on_replaced(Match& match);

/// Names any of `others`, each a whole program, that is not `used` in another form.
void remark_on_other_programs(Match& match, const File& used, std::span<const FilePtr> others);

} // namespace waka::romset
