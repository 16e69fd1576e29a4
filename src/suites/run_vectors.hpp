#pragma once

#include "suites/results.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace waka::suites {

/// Runs the vectors in files, folders and archives on all cores, with only a few files in memory at
/// a time. Calls `report` on this thread, in the order in which the files were found.
void run_vectors(std::span<const std::filesystem::path> paths, const Filter& filter,
                 const std::function<void(const FileResult&)>& report);

} // namespace waka::suites
