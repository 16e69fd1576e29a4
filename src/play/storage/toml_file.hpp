// The part of toml++ that settings need. Its header is slow to compile, so only toml_file.cpp
// includes it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace waka::play {

using Strings = std::vector<std::string>;

/// `monostate` stands for the kinds of value that no setting has.
using TomlValue = std::variant<std::monostate, bool, std::int64_t, std::string, Strings>;

struct TomlEntry {
  std::string table;
  std::string key;
  TomlValue value;
  unsigned line = 0;
};

/// In the order of their lines. A missing file has none, and bad syntax is an `InputError`.
std::vector<TomlEntry> read_toml(const std::filesystem::path& file);

/// Gives each entry to `read`, which may refuse it with an `InputError`. Returns all that was
/// wrong, in messages that name the file and the line.
Strings read_each(const std::filesystem::path& file,
                  const std::function<void(const TomlEntry&)>& read);

// Hold a `host::FolderLock` on the file's folder for these two.

/// Replaces the whole file.
void write_toml(const std::filesystem::path& file, std::span<const TomlEntry> entries);

/// Sets values, and keeps the file's other lines and its comments. Creates it if it is missing.
void update_toml(const std::filesystem::path& file, std::span<const TomlEntry> changes);

} // namespace waka::play
