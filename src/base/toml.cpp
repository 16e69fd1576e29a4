#include "base/toml.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace waka::base {
namespace {

/// The length of the string or comment that `text` begins with.
std::size_t length_of_prose(std::string_view text) {
  if (text.front() == '#') {
    return std::min(text.find('\n'), text.size());
  }
  const char quote = text.front();
  const std::string_view end = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
  std::size_t at = end.size();
  while (at < text.size() && !text.substr(at).starts_with(end)) {
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  }
  // A long string may have quotes of its own just before its end.
  return std::min(end.size() == 3 ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

/// With `plain_spaces`, except in strings and comments.
std::string prepared(std::string_view text, std::string_view file) {
  // Each dot may open a table, and toml++ 3.3 recurses through them without limit.
  constexpr std::ptrdiff_t most_dots = 2000;
  std::ptrdiff_t dots = 0;
  std::string result;
  while (!text.empty()) {
    const std::string_view syntax = text.substr(0, text.find_first_of("#\"'"));
    dots += std::ranges::count(syntax, '.');
    text.remove_prefix(syntax.size());
    const std::string_view prose = text.substr(0, text.empty() ? 0 : length_of_prose(text));
    text.remove_prefix(prose.size());
    result.append(plain_spaces(syntax)).append(prose);
  }
  if (dots > most_dots) {
    throw InputError(fmt::format("{}: its keys have more than {} dots, which is too many for a "
                                 "profile or for settings",
                                 file, most_dots));
  }
  return result;
}

/// `text` has been `prepared`.
toml::table parse_table(std::string_view text, std::string_view file) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw toml_error(file, error.source().begin.line, "",
                     "this is not TOML: " + printable(error.description(), 400));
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

TomlNode node_of(const toml::node& source, std::string_view key) {
  TomlNode node{
      .key = std::string(key), .line = source.source().begin.line, .value = value_of(source)};
  if (const auto* table = source.as_table()) {
    node.kind = TomlNode::Kind::Table;
    std::multimap<toml::source_position, TomlNode> in_order;
    for (const auto& [name, child] : *table) {
      in_order.emplace(child.source().begin, node_of(child, name.str()));
    }
    for (auto& [start, child] : in_order) {
      node.children.push_back(std::move(child));
    }
  } else if (const auto* list = source.as_array()) {
    node.kind = TomlNode::Kind::List;
    for (const toml::node& item : *list) {
      node.children.push_back(node_of(item, ""));
    }
  }
  return node;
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

} // namespace

TomlNode parse_toml(std::string_view text, std::string_view file) {
  return node_of(parse_table(prepared(text, file), file), "");
}

InputError toml_error(std::string_view file, unsigned line, std::string_view key,
                      std::string_view cause) {
  return InputError(
      fmt::format("{}:{}: {}{}{}", file, line, printable(key), key.empty() ? "" : ": ", cause));
}

std::vector<TomlEntry> entries_of(const TomlNode& root) {
  std::vector<TomlEntry> entries;
  for (const TomlNode& node : root.children) {
    if (node.kind != TomlNode::Kind::Table) {
      entries.push_back({"", node.key, node.value, node.line});
      continue;
    }
    for (const TomlNode& child : node.children) {
      entries.push_back({node.key, child.key, child.value, child.line});
    }
  }
  std::ranges::stable_sort(entries, {}, &TomlEntry::line);
  return entries;
}

std::string toml_text(std::span<const TomlEntry> entries) {
  toml::table root;
  for (const TomlEntry& entry : entries) {
    set_in(*root.emplace<toml::table>(entry.table).first->second.as_table(), entry);
  }
  return spelled(root) + '\n';
}

std::string with_entry(std::string text, const TomlEntry& entry, std::string_view file) {
  text = prepared(text, file);
  if (!text.empty() && !text.ends_with('\n')) {
    text += '\n';
  }
  toml::table alone;
  set_in(alone, entry);
  const std::string line = spelled(alone) + '\n';

  toml::table root = parse_table(text, file);
  if (!root.contains(entry.table)) {
    return fmt::format("{}{}[{}]\n{}", text, text.empty() ? "" : "\n", entry.table, line);
  }
  toml::table* table = root[entry.table].as_table();
  if (!table) {
    throw toml_error(file, root.get(entry.table)->source().begin.line, entry.table,
                     "this must be a table");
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

} // namespace waka::base
