#include "play/unused_path.hpp"

#include "host/files.hpp"

#include <fmt/core.h>

namespace waka::play {

std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension) {
  std::filesystem::path path = folder / host::from_utf8(fmt::format("{}{}", stem, extension));
  std::error_code unreadable;
  for (int number = 2; exists(symlink_status(path, unreadable)); ++number) {
    path = folder / host::from_utf8(fmt::format("{}-{}{}", stem, number, extension));
  }
  return path;
}

} // namespace waka::play
