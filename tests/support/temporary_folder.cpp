#include "support/temporary_folder.hpp"

#include "host/files.hpp"

#include <fmt/core.h>

#include <fstream>
#include <random>

namespace waka::test {

TemporaryFolder::TemporaryFolder() {
  do {
    path_ = std::filesystem::temp_directory_path() /
            fmt::format("waka-test-{:08x}", std::random_device{}());
  } while (!std::filesystem::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::operator/(std::string_view name) const {
  return path_ / host::from_utf8(name);
}

std::filesystem::path TemporaryFolder::write(std::string_view name,
                                             std::string_view contents) const {
  std::filesystem::path file = *this / name;
  host::create_folder(file.parent_path());
  std::ofstream stream(file, std::ios::binary);
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  stream << contents;
  return file;
}

} // namespace waka::test
