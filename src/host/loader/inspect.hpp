#pragma once

#include "romset/identify.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace waka::host {

/// Judges a folder, an archive, one chip or a flat binary, and looks beside it and in `folders`
/// for the chips that are missing. A path that cannot be read is a problem, not an exception.
romset::Identification inspect(const std::filesystem::path& path, const std::string& set,
                               std::span<const std::filesystem::path> folders,
                               const romset::Catalogue& catalogue);

} // namespace waka::host
