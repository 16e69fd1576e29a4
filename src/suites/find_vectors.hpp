#pragma once

#include "suites/document.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

namespace waka::suites {

/// A SingleStepTests file; or, with `expected`, a pair of Fuse files.
struct VectorFile {
  Document input;
  std::optional<Document> expected;
};

/// Reads the vectors in files, folders and archives, one file at a time. Whatever else comes with a
/// download of either suite is passed over, but a path with no vectors at all is an `InputError`.
void find_vectors(std::span<const std::filesystem::path> paths,
                  const std::function<void(VectorFile)>& take);

} // namespace waka::suites
