#pragma once

#include "board/roms.hpp"
#include "symbols/table.hpp"

namespace waka::debug {

/// Gives `symbols` the source that is built into waka, if they have no lines and `chips` hold the
/// bundled program.
void add_bundled_source(symbols::Table& symbols, const board::Chips& chips);

} // namespace waka::debug
