#pragma once

#include "game/profile/profiles.hpp"
#include "host/warning.hpp"

#include <filesystem>

namespace waka::host {

/// The files that it names are found from its folder.
game::Profile load_profile(const std::filesystem::path& path);

/// Reads `file`, or if that is empty every .toml in `folder`, which need not exist. Of those,
/// an unusable one is only warned of.
game::UserProfiles load_profiles(const std::filesystem::path& file,
                                 const std::filesystem::path& folder, const Warn& warn);

/// All that `load_profiles` reads.
std::vector<std::filesystem::path> files_of_profiles(const std::filesystem::path& file,
                                                     const std::filesystem::path& folder);

} // namespace waka::host
