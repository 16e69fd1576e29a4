#pragma once

#include "host/warning.hpp"
#include "symbols/table.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace waka::host {

/// Reads the source files that it names too. Throws an `InputError` if the file has no symbols.
symbols::Table read_symbols(const std::filesystem::path& file, const Warn& warn = print_warning);

/// Those in a folder of chips, or named like an archive or a binary.
std::vector<std::filesystem::path> symbol_files_beside(const std::filesystem::path& source);

/// Reads `files`. If there are none, it reads those that lie with `source`, where the ROMs came
/// from, and only warns if one is unusable.
symbols::Table load_symbols(std::span<const std::filesystem::path> files,
                            const std::filesystem::path& source, const Warn& warn);

} // namespace waka::host
