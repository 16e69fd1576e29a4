#pragma once

#include "suites/vector_text.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace waka::suites {

/// A SingleStepTests file; or, with `expected`, a pair of Fuse files.
struct VectorFile {
  VectorText input;
  std::optional<VectorText> expected;
};

/// The files that were found but not run. A folder that is not entered counts as one.
struct PassedOver {
  std::size_t count = 0;
  std::vector<std::string> first_few;
};

/// Reads the vectors in files, folders and archives, one file at a time. Whatever else comes with a
/// download of either suite is passed over, but a path with no vectors at all is an `InputError`.
PassedOver find_vectors(std::span<const std::filesystem::path> paths,
                        const std::function<void(VectorFile)>& take);

/// The files that `find_vectors` would take vectors from, for one of its paths.
std::vector<std::filesystem::path> vector_files(const std::filesystem::path& path);

} // namespace waka::suites
