// Taking a command line apart.
#pragma once

#include "base/lines.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace waka::debug {

/// A line without its comment, and with spaces for tabs.
inline std::string plain_command(std::string_view line) {
  std::string plain(base::trim(base::plain_spaces(line.substr(0, line.find('#')))));
  std::ranges::replace(plain, '\t', ' ');
  return plain;
}

/// The text before and after the first `separator`, both trimmed.
inline std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                         std::string_view separator) {
  const std::size_t at = std::min(text.find(separator), text.size());
  return {base::trim(text.substr(0, at)),
          base::trim(text.substr(std::min(at + separator.size(), text.size())))};
}

/// The first word, and the rest.
inline std::pair<std::string_view, std::string_view> first_word(std::string_view text) {
  return cut(base::trim(text), " ");
}

} // namespace waka::debug
