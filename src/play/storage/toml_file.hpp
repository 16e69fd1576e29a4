// The TOML files that are kept for the player.
#pragma once

#include "base/toml.hpp"

#include <filesystem>
#include <functional>

namespace waka::play {

using base::Strings;
using base::TomlEntry;
using base::TomlValue;

/// In the order of their lines. A missing file has none, and bad syntax is an `InputError`.
std::vector<TomlEntry> read_toml(const std::filesystem::path& file);

/// Gives each entry to `read`, which may refuse it with an `InputError`. Returns all that was
/// wrong, in messages that name the file and the line.
Strings read_each(const std::filesystem::path& file,
                  const std::function<void(const TomlEntry&)>& read);

/// Sets values, and keeps the file's other lines and its comments. Creates it if it is missing.
/// Hold a `host::FolderLock` on its folder.
void update_toml(const std::filesystem::path& file, std::span<const TomlEntry> changes);

} // namespace waka::play
