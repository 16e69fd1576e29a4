// Where tests find things outside themselves.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace waka::test {

/// A file or folder of this repository.
std::filesystem::path source_path(std::string_view relative);

/// A file or folder of this build, such as "waka".
std::filesystem::path build_path(std::string_view relative);

// The rest may be missing, and then the test skips. With `WAKA_REQUIRE_ALL` set, as in CI, they
// throw instead.

/// A file or folder under `WAKA_TEST_DATA`. Only `z80-suites/` is published, so no other folder is
/// ever required. A folder that is there must be whole.
std::optional<std::filesystem::path> test_data(std::string_view relative);

/// A program on the PATH or among Debian's games.
std::optional<std::filesystem::path> find_program(std::string_view name);

} // namespace waka::test
