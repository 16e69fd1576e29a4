#pragma once

#include "debug/code/code_log.hpp"
#include "debug/workspace.hpp"

namespace waka::debug {

/// How every such listing begins.
inline constexpr std::string_view source_heading = "; Disassembled by waka.";

struct Source {
  std::string text;
  unsigned code_bytes = 0;
  unsigned data_bytes = 0;
  unsigned unknown_bytes = 0; ///< These are written as data.
};

/// The program ROMs as a labelled, commented listing, which pasmo assembles to the same bytes.
Source write_source(const board::Machine& machine, const CodeLog& log, const Workspace& workspace);

} // namespace waka::debug
