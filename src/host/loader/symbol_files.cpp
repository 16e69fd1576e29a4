#include "host/loader/symbol_files.hpp"

#include "base/error.hpp"
#include "host/files.hpp"

#include <algorithm>

namespace waka::host {

std::vector<std::filesystem::path> symbol_files_beside(const std::filesystem::path& source) {
  std::vector<std::filesystem::path> found;
  std::error_code ignored;
  for (const char* extension : {".map", ".noi", ".sym"}) {
    const auto sibling = std::filesystem::path(source).replace_extension(extension);
    if (is_regular_file(source, ignored) && is_regular_file(sibling, ignored)) {
      found.push_back(sibling);
    }
    for (const auto& entry : std::filesystem::directory_iterator(source, ignored)) {
      if (entry.path().extension() == extension) {
        found.push_back(entry.path());
      }
    }
  }
  std::ranges::sort(found);
  return found;
}

symbols::Table read_symbols(const std::filesystem::path& file) {
  return symbols::parse_symbols(read_text_file(file), to_utf8(file));
}

symbols::Table load_symbols(std::span<const std::filesystem::path> files,
                            const std::filesystem::path& source, const Warn& warn) {
  symbols::Table all;
  for (const auto& file : files) {
    all.merge(read_symbols(file));
  }
  if (files.empty()) {
    for (const auto& file : symbol_files_beside(source)) {
      try {
        all.merge(read_symbols(file));
      } catch (const InputError& error) {
        warn(error.what());
      }
    }
  }
  return all;
}

} // namespace waka::host
