#pragma once

#include "history/rerun.hpp"
#include "symbols/table.hpp"

#include <functional>
#include <string_view>

namespace waka::debug {

/// Takes text, with its line ends.
using TextSink = std::function<void(std::string_view)>;

/// Runs to `deadline`, with a line for each step: its frame and T-state, the instruction, and the
/// registers before it. The fetches of a HALT share one line.
void write_trace(history::Rerun& rerun, Tick deadline, const symbols::Table& symbols,
                 const TextSink& sink);

} // namespace waka::debug
