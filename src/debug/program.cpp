#include "debug/program.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

#include <algorithm>

namespace waka::debug {
namespace {

/// Those in a folder of chips, or named like an archive or a binary.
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

} // namespace

symbols::Table read_symbols(const std::filesystem::path& file) {
  return symbols::parse_symbols(host::read_text_file(file), host::to_utf8(file));
}

Program describe_program(std::shared_ptr<const game::Profile> profile,
                         const std::filesystem::path& source,
                         std::span<const std::filesystem::path> symbol_files,
                         const std::function<void(const std::string&)>& warn) {
  symbols::Table symbols = profile ? profile->symbols : symbols::Table();
  for (const auto& file : symbol_files) {
    symbols.merge(read_symbols(file));
  }
  if (symbol_files.empty()) {
    for (const auto& file : symbol_files_beside(source)) {
      try {
        symbols.merge(read_symbols(file));
      } catch (const InputError& error) {
        warn(error.what());
      }
    }
  }
  return {std::move(profile), std::move(symbols)};
}

std::string lasting_name(std::string_view set) {
  constexpr std::size_t digits = 8;
  const std::size_t dash = set.rfind('-');
  const bool has_checksum = dash != std::string_view::npos && set.size() - dash - 1 == digits &&
                            base::parse_hex(set.substr(dash + 1));
  return std::string(has_checksum ? set.substr(0, dash) : set);
}

} // namespace waka::debug
