// As "2026-03-14 15:09", in local time.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace waka::play {

std::string date_now();

/// When a file was last written. Nothing if there is none.
std::optional<std::string> date_of(const std::filesystem::path& file);

} // namespace waka::play
