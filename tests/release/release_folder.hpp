#pragma once

#include "support/environment.hpp"
#include "support/temporary_folder.hpp"

namespace waka::test {

/// A copy of what the first release was given, and of what it saved.
struct ReleaseFolder : TemporaryFolder {
  ReleaseFolder() {
    constexpr auto recursive = std::filesystem::copy_options::recursive;
    copy(source_path("tests/release/given"), path(), recursive);
    copy(source_path("tests/release/recorded"), path(), recursive);
    for (const char* chips : {"roms/glimmer/chips", "roms/diagnostic/chips"}) {
      create_directories(*this / chips);
      copy(source_path(chips), *this / chips, recursive);
    }
  }
};

} // namespace waka::test
