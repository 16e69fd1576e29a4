#pragma once

#include <filesystem>
#include <string_view>

namespace waka::play {

/// The first of `stem.extension`, `stem-2.extension` and so on that is not in `folder`.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

} // namespace waka::play
