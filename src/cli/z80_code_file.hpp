#pragma once

#include "base/bytes.hpp"

#include <filesystem>
#include <optional>

namespace waka::cli {

struct CodeFile {
  base::Bytes bytes;
  std::optional<u16> origin; ///< If the file says.
};

/// Reads a binary or Intel HEX. An archive or other text is an `InputError`.
CodeFile read_code_file(const std::filesystem::path& path);

} // namespace waka::cli
