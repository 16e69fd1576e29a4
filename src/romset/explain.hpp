// What was found, in words.
#pragma once

#include "romset/identify.hpp"

#include <string>

namespace waka::romset {

/// About a missing chip: what it is, and where it usually is.
std::string describe_missing(const Placement& placement, const SetInfo& set,
                             const Catalogue& catalogue);

/// Why nothing is playable, in a few lines.
std::string explain(const Identification& found, const Catalogue& catalogue);

} // namespace waka::romset
