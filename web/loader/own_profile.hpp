#pragma once

#include "base/bytes.hpp"
#include "romset/romset.hpp"

#include <map>
#include <optional>

namespace waka::web {

/// A profile with all that it needs, so that it can be read again when its folder has gone.
struct OwnProfile {
  std::string path;
  std::string text;
  std::map<std::string, base::Bytes> files; ///< By the names that it gives them.
};

/// A page has no `--profile`, so it takes the one .toml that fits the set, in the working folder
/// or its archives. Why any other was passed over is added to the set's warnings.
std::optional<OwnProfile> find_own_profile(romset::RomSet& set);

} // namespace waka::web
