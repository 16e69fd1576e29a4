#pragma once

#include "symbols/source_map.hpp"

#include <filesystem>

namespace waka::host {

/// Finds and reads the files of a map that came from `map_file`, and notes which are newer.
void read_sources(symbols::SourceMap& map, const std::filesystem::path& map_file);

} // namespace waka::host
