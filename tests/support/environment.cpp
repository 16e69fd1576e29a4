#include "support/environment.hpp"

#include "base/text.hpp"
#include "host/user_folders.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace waka::test {
namespace {

std::nullopt_t missing(std::string_view what) {
  if (host::environment("WAKA_REQUIRE_ALL")) {
    throw std::runtime_error(fmt::format("{} is missing, and WAKA_REQUIRE_ALL is set", what));
  }
  return std::nullopt;
}

} // namespace

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(WAKA_SOURCE_DIR) / relative;
}

std::filesystem::path build_path(std::string_view relative) {
  return std::filesystem::path(WAKA_BINARY_DIR) / relative;
}

std::optional<std::filesystem::path> test_data(std::string_view relative) {
  const std::string_view collection = relative.substr(0, relative.find('/'));
  const auto folder = host::environment("WAKA_TEST_DATA");
  if (!folder || !exists(source_path(*folder) / collection)) {
    return collection == "z80-suites" ? missing("$WAKA_TEST_DATA/z80-suites") : std::nullopt;
  }
  std::filesystem::path path = source_path(*folder) / relative;
  if (!exists(path)) {
    throw std::runtime_error(fmt::format("$WAKA_TEST_DATA/{} lacks {}", collection, relative));
  }
  return path;
}

std::optional<std::filesystem::path> find_program(std::string_view name) {
  const std::string folders = host::environment("PATH").value_or("") + ":/usr/games";
  for (const std::string_view folder : base::words(folders, ":")) {
    std::error_code unreadable;
    if (auto path = std::filesystem::path(folder) / name;
        std::filesystem::is_regular_file(path, unreadable)) {
      return path;
    }
  }
  return missing(name);
}

} // namespace waka::test
