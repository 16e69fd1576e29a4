// Reading and editing TOML. The library's header is slow to compile, so only toml.cpp includes it.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace waka::base {

using Strings = std::vector<std::string>;

/// `monostate` stands for a table, and for the kinds of value that none of our files has.
using TomlValue = std::variant<std::monostate, bool, std::int64_t, std::string, Strings>;

struct TomlNode {
  enum class Kind : std::uint8_t { Value, List, Table };

  Kind kind = Kind::Value;
  std::string key;
  unsigned line = 0;
  TomlValue value;
  std::vector<TomlNode> children; ///< In the order of the file.
};

/// `text` is decoded already; `file` is for the message of the `InputError`.
TomlNode parse_toml(std::string_view text, std::string_view file);

/// "settings.toml:3: volume: use a whole number". `key` may be empty.
InputError toml_error(std::string_view file, unsigned line, std::string_view key,
                      std::string_view cause);

/// A value in a file that has one level of tables.
struct TomlEntry {
  std::string table;
  std::string key;
  TomlValue value;
  unsigned line = 0;
};

/// In the order of their lines.
std::vector<TomlEntry> entries_of(const TomlNode& root);

/// A whole file.
std::string toml_text(std::span<const TomlEntry> entries);

/// Sets a value, and keeps the text's other lines and its comments.
std::string with_entry(std::string text, const TomlEntry& entry, std::string_view file);

} // namespace waka::base
