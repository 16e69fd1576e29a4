// window.toml, which remembers the window's size in the interface's units.
#pragma once

#include "desktop/platform/sdl.hpp"

#include <filesystem>
#include <optional>

namespace waka::desktop {

/// Nothing if the file is missing or damaged.
std::optional<Size> remembered_size(const std::filesystem::path& folder);

/// Throws an `InputError` if the file cannot be written.
void remember_size(const std::filesystem::path& folder, Size size);

} // namespace waka::desktop
