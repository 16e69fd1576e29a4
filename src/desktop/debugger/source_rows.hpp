// Source text, laid out for a panel that is narrower than an editor.
#pragma once

#include "symbols/source_map.hpp"

namespace waka::desktop {

struct SourceRow {
  unsigned line = 0;
  bool goes_on = false; ///< It is not the first row of its line.
  std::string code{};
  std::string comment{}; ///< With the spaces that lie between the code and it.
};

/// Narrows the indentation of assembly, and wraps what is still wider than `width`.
std::vector<SourceRow> lay_out_source(const symbols::SourceFile& file, std::size_t width);

} // namespace waka::desktop
