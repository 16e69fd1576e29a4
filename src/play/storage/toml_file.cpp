#include "play/storage/toml_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/toml_limit.hpp"
#include "host/files.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace waka::play {
namespace {

namespace fs = std::filesystem;

std::string problem_at(const fs::path& file, unsigned line, std::string_view cause) {
  return fmt::format("{}, line {}: {}", host::to_utf8(file), line, base::printable(cause, 400));
}

std::string text_or_nothing(const fs::path& file) {
  std::error_code unreadable;
  return fs::exists(file, unreadable) ? host::read_text_file(file) : std::string();
}

toml::table parse_toml(std::string_view text, const fs::path& file) {
  if (base::too_large_for_toml(text)) {
    throw InputError(fmt::format("{}: it is too large to hold settings", host::to_utf8(file)));
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError(problem_at(file, error.source().begin.line, error.description()));
  }
}

TomlValue value_of(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) {
    return flag->get();
  }
  if (const auto* number = node.as_integer()) {
    return number->get();
  }
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  const auto* array = node.as_array();
  if (!array || !(array->empty() || array->is_homogeneous<std::string>())) {
    return {};
  }
  Strings strings;
  for (const toml::node& element : *array) {
    strings.push_back(element.as_string()->get());
  }
  return strings;
}

std::string spelled(const toml::node& node) {
  std::ostringstream text;
  text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
  return text.str();
}

void set_in(toml::table& table, const TomlEntry& entry) {
  const auto set = [&]<class T>(const T& value) {
    if constexpr (std::is_same_v<T, Strings>) {
      toml::array array;
      array.insert(array.end(), value.begin(), value.end());
      table.insert_or_assign(entry.key, std::move(array));
    } else if constexpr (!std::is_same_v<T, std::monostate>) {
      table.insert_or_assign(entry.key, value);
    }
  };
  std::visit(set, entry.value);
}

/// Columns count code points.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t offset = 0;
  for (unsigned line = 1; line < position.line && offset < text.size(); ++offset) {
    line += text[offset] == '\n' ? 1 : 0;
  }
  for (unsigned column = 1; column < position.column && offset < text.size(); ++column) {
    do {
      ++offset;
    } while (offset < text.size() && (text[offset] & 0xC0) == 0x80);
  }
  return offset;
}

/// Whether the table begins with a `[header]`, and not inline or with a dotted key.
bool has_header(std::string_view text, const toml::table& table) {
  return text.substr(offset_of(text, table.source().begin)).starts_with('[');
}

/// `text` ends with a line end, unless it is empty.
std::string with_entry(std::string text, const TomlEntry& entry, const fs::path& file) {
  toml::table alone;
  set_in(alone, entry);
  const std::string line = spelled(alone) + '\n';

  toml::table root = parse_toml(text, file);
  if (!root.contains(entry.table)) {
    return fmt::format("{}{}[{}]\n{}", text, text.empty() ? "" : "\n", entry.table, line);
  }
  toml::table* table = root[entry.table].as_table();
  if (!table) {
    throw InputError(problem_at(file, root.get(entry.table)->source().begin.line,
                                fmt::format("{} must be a table", entry.table)));
  }
  if (const toml::node* old = table->get(entry.key)) {
    const std::size_t begin = offset_of(text, old->source().begin);
    const std::size_t end = offset_of(text, old->source().end);
    return text.replace(begin, end - begin, spelled(*alone.get(entry.key)));
  }
  if (has_header(text, *table)) {
    return text.insert(offset_of(text, {table->source().begin.line + 1, 1}), line);
  }
  set_in(*table, entry);
  return spelled(root) + '\n';
}

} // namespace

std::vector<TomlEntry> read_toml(const fs::path& file) {
  std::vector<TomlEntry> entries;
  const auto add = [&](std::string_view table, const toml::key& key, const toml::node& node) {
    entries.push_back(
        {std::string(table), std::string(key.str()), value_of(node), key.source().begin.line});
  };
  for (const auto& [name, node] : parse_toml(text_or_nothing(file), file)) {
    if (const auto* table = node.as_table()) {
      for (const auto& [key, value] : *table) {
        add(name.str(), key, value);
      }
    } else {
      add("", name, node);
    }
  }
  std::ranges::stable_sort(entries, {}, &TomlEntry::line);
  return entries;
}

Strings read_each(const fs::path& file, const std::function<void(const TomlEntry&)>& read) {
  std::vector<TomlEntry> entries;
  try {
    entries = read_toml(file);
  } catch (const InputError& error) {
    return {error.what()};
  }
  Strings problems;
  for (const TomlEntry& entry : entries) {
    try {
      read(entry);
    } catch (const InputError& error) {
      problems.push_back(problem_at(file, entry.line, entry.key + ": " + error.what()));
    }
  }
  return problems;
}

void write_toml(const fs::path& file, std::span<const TomlEntry> entries) {
  toml::table root;
  for (const TomlEntry& entry : entries) {
    set_in(*root.emplace<toml::table>(entry.table).first->second.as_table(), entry);
  }
  host::write_file(file, spelled(root) + '\n');
}

void update_toml(const fs::path& file, std::span<const TomlEntry> changes) {
  std::string text = text_or_nothing(file);
  if (!text.empty() && !text.ends_with('\n')) {
    text += '\n';
  }
  for (const TomlEntry& change : changes) {
    text = with_entry(std::move(text), change, file);
  }
  host::write_file(file, text);
}

} // namespace waka::play
