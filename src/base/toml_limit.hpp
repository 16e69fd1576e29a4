#pragma once

#include <algorithm>
#include <string_view>

namespace waka::base {

/// Ask this before parsing. Each dot may open a table, and toml++ 3.3 recurses through them without
/// limit.
inline bool too_large_for_toml(std::string_view text) {
  constexpr int most_dots = 2000;
  return std::ranges::count(text, '.') > most_dots;
}

} // namespace waka::base
