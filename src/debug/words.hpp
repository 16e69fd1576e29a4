// Taking a command line apart.
#pragma once

#include "base/lines.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace waka::debug {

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

/// A line without its remark, and with spaces for tabs. A `#` begins none within quotes, or in the
/// text of `comment`.
inline std::string without_remark(std::string plain) {
  std::ranges::replace(plain, '\t', ' ');
  std::size_t end = base::to_lower(first_word(plain).first) == "comment" ? plain.size() : 0;
  for (; end < plain.size() && plain[end] != '#'; ++end) {
    if (plain.compare(end, 3, "'#'") == 0) {
      end += 2;
    } else if (const std::size_t closing = plain[end] == '"' ? plain.find('"', end + 1) : end;
               closing != std::string::npos) {
      end = closing;
    }
  }
  return std::string(base::trim(std::string_view(plain).substr(0, end)));
}

/// The same, with a space for each of the spaces that word processors put in.
inline std::string plain_command(std::string_view line) {
  return without_remark(base::plain_spaces(line));
}

} // namespace waka::debug
